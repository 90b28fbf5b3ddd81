#include "history/scorebook.hpp"

#include <algorithm>
#include <utility>

#include "io/signals.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {

Scorebook::Scorebook(std::filesystem::path file, Warn warn)
    : file_(std::move(file)), warn_(std::move(warn)) {}

void Scorebook::save(Date day, const Result& result) {
  remember(result);
  waiting_.push_back({day, result});
  // After a signal `close` follows at once, and a locked file should be waited for only once.
  if (!terminal::is_ending()) save_waiting();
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
  Number best = number_guesser::best_level(file_, rules, warn_);
  for (const Result& run : memory_runs_)
    if (std::get<MemoryRules>(run.rules) == rules) best = std::max(best, run.score);
  return best;
}

const DailyRecord& Scorebook::daily_record() {
  std::error_code no_regular_file;
  const std::uintmax_t size = std::filesystem::file_size(file_, no_regular_file);
  if (no_regular_file || size == size_when_read_) return daily_;

  const auto add_puzzle = [this](const Result& round) {
    if (round.puzzle) remember(round);
  };
  // Bad rows are named only once. A file of no use has no puzzles, and saving will say why.
  (void)read_history(file_, add_puzzle, size_when_read_ ? Warn() : warn_);
  size_when_read_ = size;
  return daily_;
}

void Scorebook::save_waiting() {
  auto next = waiting_.begin();
  for (; next != waiting_.end(); ++next) {
    const auto error = append_to_history(file_, iso_date(next->day), next->result);
    if (!error) continue;
    if (!has_warned_) warn_(error->message);
    has_warned_ = true;
    break;
  }
  waiting_.erase(waiting_.begin(), next);
}

}  // namespace number_guesser
