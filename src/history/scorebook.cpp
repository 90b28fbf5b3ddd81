#include "history/scorebook.hpp"

#include <algorithm>

#include "io/signals.hpp"

namespace number_guesser {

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
