#include "history/scorebook.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "io/signals.hpp"
#include "io/wording.hpp"

namespace number_guesser {

Scorebook::Scorebook(std::filesystem::path file, Warn warn, TryAppend try_append)
    : file_(std::move(file)), writer_(file_, std::move(try_append)), warn_(std::move(warn)) {}

void Scorebook::save(Date day, const Result& result) {
  remember(result);
  waiting_.push_back({day, result});
  save_waiting();
}

void Scorebook::remember(const Result& result) {
  if (result.puzzle) daily_.add(*result.puzzle, {result.outcome, result.score});
  if (const auto* rules = std::get_if<MemoryRules>(&result.rules)) {
    Number& best = best_levels_[rules->direction][rules->difficulty];
    best = std::max(best, result.score);
  }
}

void Scorebook::close() {
  save_waiting();
  if (!waiting_.empty())
    warn_(count_of(rounds_waiting(), "round", "rounds") + " could not be saved.");
}

Number Scorebook::best_level(MemoryRules rules) {
  read_records();  // If that fails, saving the run will name the fault.
  return best_levels_[rules.direction][rules.difficulty];
}

const DailyRecord& Scorebook::daily_record() {
  const std::optional<HistoryError> error = read_records();
  if (error) warn_once(error->what());
  return daily_;
}

std::optional<HistoryError> Scorebook::read_records() {
  const FileStamp stamp = stamp_of(file_);
  if (stamp == stamp_when_read_) return std::nullopt;
  const auto on_round = [this](const SavedRound& round) { remember(round.result); };
  const auto on_warning = [this](std::string_view warning) { warn_once(warning); };
  std::optional<HistoryError> error = read_during_game(file_, on_round, on_warning);
  if (!error) stamp_when_read_ = stamp;
  return error;
}

void Scorebook::warn_once(std::string_view warning) {
  const bool is_new = warnings_given_.emplace(warning).second;
  if (is_new) warn_(warning);
}

void Scorebook::save_waiting() {
  while (!waiting_.empty() && !has_given_up_) {
    const DatedResult& next = waiting_.front();
    const std::optional<HistoryError> error = writer_.append(iso_date(next.day), next.result);
    if (error) {
      if (!has_warned_of_saving_) warn_(error->what());
      has_warned_of_saving_ = true;
      has_given_up_ = terminal::is_ending();  // After Ctrl-C, do not wait for a lock again.
      return;
    }
    waiting_.pop_front();
  }
}

}  // namespace number_guesser
