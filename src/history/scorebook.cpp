#include "history/scorebook.hpp"

#include <algorithm>

#include "io/signals.hpp"

namespace number_guesser {
namespace {

/// As `read_rounds`, but a pipe is refused and a device, such as /dev/null, has no rounds.
std::optional<HistoryError> read_during_game(const std::filesystem::path& file,
                                             const std::function<void(const SavedRound&)>& on_round,
                                             const Warn& warn) {
  std::error_code ignored;
  if (std::filesystem::is_fifo(file, ignored))
    return HistoryError{"cannot read " + display(file) +
                        " during a game: it is a pipe (use --history with a file)."};
  return std::filesystem::is_other(file, ignored) ? std::nullopt
                                                  : read_rounds(file, on_round, warn);
}

std::string_view why_no_totals(const std::filesystem::path& file, PathOrigin origin,
                               Number warnings) {
  std::error_code ignored;
  if (warnings > 0) return "None of the rows in the history could be read.";
  if (origin == PathOrigin::chosen && !std::filesystem::exists(file, ignored))
    return "No rounds to show: the history file does not exist.";
  return no_rounds_yet;
}

}  // namespace

void Scorebook::save(Date day, const Result& result) {
  remember(result);
  waiting_.push_back({result, day});
  save_waiting();
}

void Scorebook::remember(const Result& result) {
  if (result.puzzle) daily_.add(*result.puzzle, {result.outcome, result.score});
  if (std::holds_alternative<MemoryRules>(result.rules) && result.score > 0)
    memory_runs_.push_back(result);
}

void Scorebook::close() {
  save_waiting();
  if (!waiting_.empty())
    warn_(count_of(std::ssize(waiting_), "round", "rounds") + " could not be saved.");
}

Number Scorebook::best_level(MemoryRules rules) const {
  Number best = 0;
  const auto add_run = [&](const Result& round) {
    const auto* played = std::get_if<MemoryRules>(&round.rules);
    if (played != nullptr && *played == rules) best = std::max(best, round.score);
  };
  const auto add_saved = [&](const SavedRound& round) { add_run(round.result); };
  if (read_during_game(file_, add_saved, warn_)) best = 0;  // Saving will name the fault.
  for (const Result& run : memory_runs_) add_run(run);
  return best;
}

const DailyRecord& Scorebook::daily_record() {
  const FileStamp stamp = stamp_of(file_);
  if (stamp == stamp_when_read_) return daily_;
  const Warn warn = stamp_when_read_ ? Warn() : warn_;  // Faults are named only once.
  stamp_when_read_ = stamp;

  const auto add_puzzle = [this](const SavedRound& round) {
    if (round.result.puzzle) remember(round.result);
  };
  const auto error = read_during_game(file_, add_puzzle, warn);
  if (error && warn) warn(error->message);
  return daily_;
}

std::variant<std::string, HistoryError> Scorebook::report(Moment moment, PathOrigin origin,
                                                          Page page, Colour colour,
                                                          Date today) const {
  Totals totals;
  std::optional<Date> latest;
  bool dates_run_backwards = false;
  Number warnings = 0;
  const auto count_round = [&](const SavedRound& round) {
    totals.add(round.result);
    // One day back is no sign of sorting: a new time zone, or a round past midnight, does that.
    if (round.day && *round.day + one_day < latest) dates_run_backwards = true;
    latest = std::max(latest, round.day);
  };
  const auto count_warning = [&](std::string_view warning) {
    ++warnings;
    warn_(warning);
  };
  const auto read = moment == Moment::at_launch ? read_rounds : read_during_game;
  if (const auto error = read(file_, count_round, count_warning)) return *error;

  std::string text = totals.describe(page, colour, today);
  if (text.empty()) text = wrap(why_no_totals(file_, origin, warnings), page.width) + '\n';
  if (dates_run_backwards)
    text += wrap("\nSome dates run backwards, and winning streaks follow the order of the rows.\n",
                 page.width);
  text += "\nHistory file:\n";
  if (file_.empty())
    return text + wrap("none, as there is no home folder (use --history FILE)", page.width);
  return text + display(file_);  // Never wrapped, so that it can be copied.
}

void Scorebook::save_waiting() {
  if (has_given_up_) return;
  auto next = waiting_.begin();
  for (; next != waiting_.end(); ++next) {
    const auto error = writer_.append(iso_date(next->day.value()), next->result);
    if (!error) continue;
    if (!has_warned_) warn_(error->message);
    has_warned_ = true;
    has_given_up_ = terminal::is_ending();  // Whoever pressed Ctrl-C should wait only once.
    break;
  }
  waiting_.erase(waiting_.begin(), next);
}

}  // namespace number_guesser
