#include "cli/stats_report.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "cli/totals_text.hpp"
#include "history/file.hpp"
#include "history/spare.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

/// The totals, and whether the rows were sorted out of the order of play.
struct Tally {
  Totals totals;
  std::optional<Date> latest_day;
  bool dates_run_backwards = false;

  void add(const SavedRound& round) {
    totals.add(round.result);
    const std::optional<Date> day = read_iso_date(round.date);
    if (!day) return;
    // One day back is no sign of sorting: a new time zone, or a round past midnight, does that.
    if (latest_day && *day < *latest_day - one_day) dates_run_backwards = true;
    latest_day = std::max(*day, latest_day.value_or(*day));
  }
};

/// What the history and its spare file hold.
struct Findings {
  Tally tally;
  Number waiting = 0;
  Number warnings = 0;
  std::optional<HistoryError> error;  ///< With one, only the waiting rounds are in the tally.
};

Findings read_both_files(const StatsRequest& request, const Warn& warn) {
  Findings found;
  const auto count_round = [&](const SavedRound& round) { found.tally.add(round); };
  const auto count_waiting = [&](const SavedRound& round) {
    found.tally.add(round);
    ++found.waiting;
  };
  const auto count_warning = [&](std::string_view warning) {
    ++found.warnings;
    warn(warning);
  };
  const WaitingRounds waiting(request.files.spare);
  found.error = request.moment == Moment::at_launch
                    ? read_rounds(request.files.history, count_round, count_warning)
                    : read_during_game(request.files.history, count_round, count_warning);
  if (found.error) found.tally = {};  // A part of the history would pass for the whole.
  if (const auto error = waiting.read(count_waiting, warn)) warn(error->what());
  return found;
}

std::string why_no_totals(const StatsRequest& request, Number warnings) {
  std::error_code ignored;
  if (warnings > 0) return "None of the rows in the history could be read.";
  if (request.origin == PathOrigin::chosen &&
      !std::filesystem::exists(request.files.history, ignored))
    return "No rounds to show: the history file does not exist.";
  if (request.moment == Moment::during_game) return "No rounds in the history yet.";
  return "No rounds in the history yet. Play one with: number_guesser";
}

std::string whereabouts_of(const std::filesystem::path& file, Page page) {
  if (file.empty())
    return wrap("none, as there is no home folder (use --history FILE)", page.width);
  return display(file);  // Never wrapped, so that it can be copied.
}

/// A sentence for each reason, as whole lines.
std::string describe_unsaved(const UnsavedRounds& unsaved, Page page) {
  std::string text;
  for (const auto& [reason, rounds] : unsaved) {
    text += count_of(rounds, "round of this sitting was", "rounds of this sitting were");
    text += " not saved, because " + reason + ".\n";
  }
  return wrap(text, page.width);
}

std::string describe_waiting(const Findings& found, const StatsRequest& request) {
  std::string text = count_of(found.waiting, "round is", "rounds are");
  text += " waiting to go into the history, and counted above.\n";
  if (found.error) text += "The history cannot be read, so none of its own rounds are counted.\n";
  return wrap(text, request.page.width) + "Spare file:\n" + display(request.files.spare) + '\n';
}

}  // namespace

StatsReport stats_report(const StatsRequest& request, const Warn& warn) {
  const Findings found = read_both_files(request, warn);
  const Page page = request.page;
  if (found.error && found.waiting == 0)
    return {describe_unsaved(request.unsaved, page), found.error};

  std::string text = describe_totals(found.tally.totals, page, request.colour, request.today);
  if (text.empty()) text = wrap(why_no_totals(request, found.warnings), page.width) + '\n';
  if (found.tally.dates_run_backwards)
    text += wrap("\nSome dates run backwards, and winning streaks follow the order of the rows.\n",
                 page.width);
  if (!request.unsaved.empty()) text += '\n' + describe_unsaved(request.unsaved, page);
  if (found.waiting > 0) text += '\n' + describe_waiting(found, request);
  text += "\nHistory file:\n" + whereabouts_of(request.files.history, page) + '\n';
  return {text, found.error};
}

}  // namespace number_guesser
