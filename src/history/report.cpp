#include "history/report.hpp"

#include "history/totals.hpp"

namespace number_guesser {
namespace {

std::string_view why_no_totals(const ReportRequest& request, Number warnings) {
  std::error_code ignored;
  if (warnings > 0) return "None of the rows in the history could be read.";
  if (request.origin == PathOrigin::chosen && !std::filesystem::exists(request.file, ignored))
    return "No rounds to show: the history file does not exist.";
  return no_rounds_yet;
}

}  // namespace

std::variant<std::string, HistoryError> stats_report(const ReportRequest& request,
                                                     const Warn& warn) {
  Totals totals;
  Number warnings = 0;
  const auto count_round = [&](const Result& round) { totals.add(round); };
  const auto count_warning = [&](std::string_view warning) {
    ++warnings;
    warn(warning);
  };
  if (const auto error = read_history(request.file, count_round, count_warning)) return *error;

  const std::size_t width = request.page.width;
  std::string text = totals.describe(request.page, request.colour, request.today);
  if (text.empty()) text = wrap(why_no_totals(request, warnings), width) + '\n';
  text += "\nHistory file:\n";
  if (request.file.empty())
    return text + wrap("none, as there is no home folder (use --history FILE)", width);
  return text + display(request.file);  // Never wrapped, so that it can be copied.
}

}  // namespace number_guesser
