#include "history/scorebook.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "history/spare.hpp"
#include "os/signals.hpp"

namespace number_guesser {

Scorebook::Scorebook(HistoryFiles files, Warn warn)
    : files_(std::move(files)), warn_(std::move(warn)), saver_(files_, warn_) {}

void Scorebook::save(Date day, const Result& result) {
  remember(result);
  saver_.save({iso_date(day), result});
}

void Scorebook::remember(const Result& result) {
  if (result.puzzle) daily_.add(*result.puzzle, {result.outcome, result.score});
  if (const auto* rules = std::get_if<MemoryRules>(&result.rules)) {
    Number& best = best_levels_[rules->direction][rules->difficulty];
    best = std::max(best, result.score);
  }
}

std::optional<Number> Scorebook::best_level(MemoryRules rules) {
  const os::DeadlinePause pause;
  read_records();  // If that fails, saving the run will name the fault.
  if (knowledge_ == Knowledge::partial) return std::nullopt;
  return best_levels_[rules.direction][rules.difficulty];
}

const DailyRecord& Scorebook::daily_record() {
  const os::DeadlinePause pause;
  const std::optional<HistoryError> error = read_records();
  if (error) warn_once(error->what());
  daily_.set_knowledge(knowledge_);
  return daily_;
}

std::optional<HistoryError> Scorebook::read_records() {
  std::vector<FileStamp> stamps{stamp_of(files_.history)};
  for (const auto& spare : files_.spares) stamps.push_back(stamp_of(spare));
  const bool can_reach = !is_out_of_reach(files_);
  const bool are_as_read = std::equal(stamps_when_read_.begin(), stamps_when_read_.end(),
                                      stamps.begin(), stamps.end(), shows_no_change);
  if (can_reach && knowledge_ == Knowledge::whole && are_as_read) return std::nullopt;
  stamps_when_read_ = stamps;

  const auto on_round = [this](const SavedRound& round) { remember(round.result); };
  const auto on_warning = [this](std::string_view warning) { warn_once(warning); };
  const std::vector<WaitingRounds> waiting = waiting_for(files_);
  std::optional<HistoryError> of_history = read_during_game(files_.history, on_round, on_warning);
  knowledge_ = can_reach && !of_history ? Knowledge::whole : Knowledge::partial;
  for (const WaitingRounds& spare : waiting) {
    if (const auto error = spare.read(on_round, on_warning)) {
      warn_once(error->what());
      knowledge_ = Knowledge::partial;
    }
  }
  return of_history;
}

void Scorebook::warn_once(std::string_view warning) {
  const bool is_new = warnings_given_.emplace(warning).second;
  if (is_new) warn_(warning);
}

}  // namespace number_guesser
