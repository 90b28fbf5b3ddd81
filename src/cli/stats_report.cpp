#include "cli/stats_report.hpp"

#include <filesystem>
#include <optional>
#include <string>

#include "cli/stats_findings.hpp"
#include "cli/totals_text.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

std::string why_no_totals(const StatsRequest& request, const Findings& found) {
  if (found.warnings > 0) return "None of the rows in the history could be read.";
  if (found.is_out_of_reach || found.is_chosen_but_missing)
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

/// A row has no time, so the order of the rows is the only record of the order within a day.
std::string describe_disorder(const Findings& found, Page page) {
  std::string text =
      "Some dates run backwards, so figures that depend on their order are unknown.\n"
      "If you sorted the rows, undo that if you can: no other sort can restore the order within a "
      "day, so these figures could come back wrong.\n"
      "Otherwise, correct a wrong date, or sort by date, oldest first.\n";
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
std::string advice_on_other_spare(const OtherSpare& other) {
  const std::string them = other.rounds == 1 ? "it" : "them";
  const std::string they_are = other.rounds == 1 ? "it is" : "they are";
  const std::string why_leave =
      other.is_blocked ? "That history still counts " + them
                       : "The game moves " + them + " in when it next saves to that history";
  return why_leave + ", so leave " + them + " alone.\nIf " + they_are +
         " yours, and that history is gone or was mistyped, add this file's lines to your history, "
         "and delete the file:\n";
}

std::string describe_other_spare(const OtherSpare& other, Page page) {
  const std::string text =
      count_of(other.rounds, "round is waiting for another history, and is not counted here.\n",
               "rounds are waiting for another history, and are not counted here.\n");
  return wrap(text + advice_on_other_spare(other), page.width) + display(other.spare) + '\n';
}

}  // namespace

StatsReport stats_report(const StatsRequest& request, const Warn& warn) {
  const Findings found = read_findings(request.files, request.moment, warn);
  const Page page = request.page;
  const bool has_totals = !found.history_error || !found.waiting.empty();
  std::string text;
  const auto add_paragraph = [&text](const std::string& lines) {
    text += text.empty() || lines.empty() ? lines : '\n' + lines;
  };

  if (has_totals) {
    text = describe_totals(found.totals, page, request.colour, request.today);
    if (text.empty()) text = wrap(why_no_totals(request, found), page.width) + '\n';
    if (found.totals.has_figure_out_of_order()) add_paragraph(describe_disorder(found, page));
  }
  add_paragraph(describe_unsaved(request.unsaved, page));
  for (const Waiting& waiting : found.waiting)
    add_paragraph(describe_waiting(waiting, found, page));
  for (const OtherSpare& other : found.other_spares)
    add_paragraph(describe_other_spare(other, page));
  if (has_totals)
    add_paragraph("History file:\n" + whereabouts_of(request.files.history, page) + '\n');
  return {text, found.first_error};
}

}  // namespace number_guesser
