#include "cli/stats_report.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/totals_text.hpp"
#include "history/reader.hpp"
#include "history/spare.hpp"
#include "io/wording.hpp"
#include "os/signals.hpp"

namespace number_guesser {
namespace {

/// One of the history's spare files that holds rounds.
struct Waiting {
  std::filesystem::path spare;
  Number rounds = 0;
  std::optional<Obstacle> obstacle = {};
};

/// What the history and its spare files hold.
struct Findings {
  Totals totals;
  std::vector<Waiting> waiting;
  Number warnings = 0;
  std::optional<HistoryError> history_error;  ///< With one, the totals have only waiting rounds.
  std::optional<HistoryError> first_error;    ///< Of any of the files.
  bool is_out_of_reach = false;  ///< That is no error, but it also leaves only waiting rounds.
};

void add_waiting_rounds(const WaitingRounds& spare, Findings& found, const Warn& warn) {
  Number rounds = 0;
  const auto count_round = [&](const SavedRound& round) {
    found.totals.add(round.result, round.date);
    ++rounds;
  };
  if (const auto error = spare.read(count_round, warn)) {
    if (found.first_error)
      warn(error->what());
    else
      found.first_error = error;
  }
  if (rounds > 0) found.waiting.push_back({spare.path(), rounds, spare.obstacle()});
}

Findings read_files(const StatsRequest& request, const Warn& warn) {
  Findings found;
  const auto count_round = [&](const SavedRound& round) {
    found.totals.add(round.result, round.date);
  };
  const auto count_warning = [&](std::string_view warning) {
    ++found.warnings;
    warn(warning);
  };
  const std::vector<WaitingRounds> spares = waiting_for(request.files);
  found.history_error = request.moment == Moment::at_launch
                            ? read_rounds(request.files.history, count_round, count_warning)
                            : read_during_game(request.files.history, count_round, count_warning);
  if (found.history_error) found.totals = {};  // A part of the history would pass for the whole.
  found.first_error = found.history_error;
  for (const WaitingRounds& spare : spares) add_waiting_rounds(spare, found, warn);
  found.is_out_of_reach = is_out_of_reach(request.files);
  if (found.first_error || found.is_out_of_reach) found.totals.mark_as_partial();
  return found;
}

std::string why_no_totals(const StatsRequest& request, const Findings& found) {
  if (found.warnings > 0) return "None of the rows in the history could be read.";
  if (found.is_out_of_reach || is_chosen_but_missing(request.files))
    return "No rounds to show: the history file does not exist.";
  // The bare command would save its round to the usual history.
  if (request.moment == Moment::during_game || request.files.origin == PathOrigin::chosen)
    return "No rounds in the history yet.";
  return "No rounds in the history yet. Play one with: number_guesser";
}

std::string whereabouts_of(const std::filesystem::path& file, Page page) {
  if (file.empty())
    return wrap("none, as there is no home folder (use --history FILE)", page.width);
  return display(file);  // Never wrapped, so that it can be copied.
}

/// Empty unless the order of the rows has cost a figure.
std::string describe_disorder(const Findings& found, Page page) {
  if (!found.totals.has_rounds_out_of_order()) return "";
  std::string text =
      "Some dates run backwards, so figures that depend on their order are unknown.\n"
      "Sort the history's rows by date, oldest first, or correct a wrong date.\n";
  if (!found.waiting.empty())
    text += "Waiting rounds count last, and can be sorted once they are in the history.\n";
  return wrap(text, page.width);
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

std::string describe_waiting(const Waiting& waiting, const Findings& found, Page page) {
  const std::string them = waiting.rounds == 1 ? "it" : "them";
  std::string text = count_of(waiting.rounds, "round is", "rounds are");
  text += " waiting to go into the history, and counted above.\n";
  if (waiting.obstacle)
    text += "The game cannot move " + them + " out of the spare file: " + *waiting.obstacle + ".\n";
  else
    text += two_sentences("The game moves " + them + " in when it next saves a round,",
                          "so leave the spare file alone.") +
            '\n';
  if (found.history_error)
    text += "The history cannot be read, so none of its own rounds are counted.\n";
  else if (found.is_out_of_reach)
    text +=
        "The history is missing and cannot be created, so none of its own rounds are counted.\n";
  return wrap(text, page.width) + "Spare file:\n" + display(waiting.spare) + '\n';
}

/// That nothing needs doing comes first, because the rounds may be another player's.
std::string advice_on_other_spare(const std::filesystem::path& spare, Number rounds) {
  const std::string them = rounds == 1 ? "it" : "them";
  const std::string they_are = rounds == 1 ? "it is" : "they are";
  const std::string why_leave =
      is_blocked(spare) ? "That history still counts " + them
                        : "The game moves " + them + " in when it next saves to that history";
  return why_leave + ", so leave " + them + " alone.\nIf " + they_are +
         " yours, and that history is gone or was mistyped, add this file's lines to your history, "
         "and delete the file:\n";
}

/// Empty if that spare file holds no rounds.
std::string describe_other_spare(const std::filesystem::path& spare, Page page, const Warn& warn) {
  if (!may_have_rows(spare)) return "";
  Number rounds = 0;
  const auto count_round = [&](const SavedRound& /*round*/) { ++rounds; };
  const auto ignore_bad_row = [](std::string_view /*warning*/) {};
  if (const auto error = read_rounds(spare, count_round, ignore_bad_row))
    warn("another history's spare file has a fault. Leave it alone unless it is yours: " +
         std::string(error->what()));
  if (rounds == 0) return "";
  const std::string text =
      count_of(rounds, "round is waiting for another history, and is not counted here.\n",
               "rounds are waiting for another history, and are not counted here.\n");
  return wrap(text + advice_on_other_spare(spare, rounds), page.width) + display(spare) + '\n';
}

}  // namespace

StatsReport stats_report(const StatsRequest& request, const Warn& warn) {
  const os::DeadlinePause pause;  // At a prompt, there may be a round to save after this.
  const Findings found = read_files(request, warn);
  const Page page = request.page;
  const bool has_totals = !found.history_error || !found.waiting.empty();
  std::string text;
  const auto add_paragraph = [&text](const std::string& lines) {
    text += text.empty() || lines.empty() ? lines : '\n' + lines;
  };

  if (has_totals) {
    text = describe_totals(found.totals, page, request.colour, request.today);
    if (text.empty()) text = wrap(why_no_totals(request, found), page.width) + '\n';
  }
  add_paragraph(describe_disorder(found, page));
  add_paragraph(describe_unsaved(request.unsaved, page));
  for (const Waiting& waiting : found.waiting)
    add_paragraph(describe_waiting(waiting, found, page));
  for (const std::filesystem::path& spare : other_spares(request.files))
    add_paragraph(describe_other_spare(spare, page, warn));
  if (has_totals)
    add_paragraph("History file:\n" + whereabouts_of(request.files.history, page) + '\n');
  return {text, found.first_error};
}

}  // namespace number_guesser
