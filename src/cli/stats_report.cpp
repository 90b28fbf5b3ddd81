#include "cli/stats_report.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>

#include "cli/totals_text.hpp"
#include "history/file.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

/// Notices rows that were sorted out of the order of play.
struct DateOrder {
  std::optional<Date> latest;
  bool runs_backwards = false;

  void add(Date day) {
    // One day back is no sign of sorting: a new time zone, or a round past midnight, does that.
    if (latest && day < *latest - one_day) runs_backwards = true;
    latest = std::max(day, latest.value_or(day));
  }
};

std::string why_no_totals(const StatsRequest& request, Number warnings) {
  std::error_code ignored;
  if (warnings > 0) return "None of the rows in the history could be read.";
  if (request.origin == PathOrigin::chosen && !std::filesystem::exists(request.file, ignored))
    return "No rounds to show: the history file does not exist.";
  if (request.moment == Moment::during_game) return "No rounds in the history yet.";
  return "No rounds in the history yet. Play one with: number_guesser";
}

std::string whereabouts_of(const std::filesystem::path& file, Page page) {
  if (file.empty())
    return wrap("none, as there is no home folder (use --history FILE)", page.width);
  return display(file);  // Never wrapped, so that it can be copied.
}

}  // namespace

std::variant<std::string, HistoryError> stats_report(const StatsRequest& request,
                                                     const Warn& warn) {
  Totals totals;
  DateOrder dates;
  Number warnings = 0;
  const auto count_round = [&](const SavedRound& round) {
    totals.add(round.result);
    if (round.day) dates.add(*round.day);
  };
  const auto count_warning = [&](std::string_view warning) {
    ++warnings;
    warn(warning);
  };
  const std::optional<HistoryError> error =
      request.moment == Moment::at_launch
          ? read_rounds(request.file, count_round, count_warning)
          : read_during_game(request.file, count_round, count_warning);
  if (error) return *error;

  const Page page = request.page;
  std::string text = describe_totals(totals, page, request.colour, request.today);
  if (text.empty()) text = wrap(why_no_totals(request, warnings), page.width) + '\n';
  if (dates.runs_backwards)
    text += wrap("\nSome dates run backwards, and winning streaks follow the order of the rows.\n",
                 page.width);
  if (!request.unsaved.empty()) text += '\n' + describe_unsaved(request.unsaved, page);
  return text + "\nHistory file:\n" + whereabouts_of(request.file, page) + '\n';
}

std::string describe_unsaved(const UnsavedRounds& unsaved, Page page) {
  std::string text;
  for (const auto& [reason, rounds] : unsaved) {
    text += count_of(rounds, "round of this sitting was", "rounds of this sitting were");
    text += " not saved, because " + reason + ".\n";
  }
  return wrap(text, page.width);
}

}  // namespace number_guesser
