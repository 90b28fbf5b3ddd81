#include "history/totals.hpp"

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <variant>

namespace number_guesser {
namespace {

/// Later ranges, and later names of games, share one entry, so that memory is bounded whatever the
/// file holds.
constexpr std::size_t most_entries = 1000;

WinRecord& record_for(const Rules& rules, Totals& totals) {
  if (totals.by_rules.size() < most_entries || rules.difficulty || totals.by_rules.contains(rules))
    return totals.by_rules[rules];
  return totals.other_ranges[rules.hint];
}

WinRecord& record_for(const AddedGame& game, Totals& totals) {
  if (totals.added_games.size() < most_entries || totals.added_games.contains(game.name))
    return totals.added_games[game.name];
  return totals.other_games;
}

void add_round(WinRecord& record, const Result& result, const DateReadings& date) {
  record.add(result.outcome, result.score);
  record.dates.add(date);
}

}  // namespace

bool ListingOrder::operator()(const Rules& left, const Rules& right) const {
  if (left.feedback != right.feedback) return left.feedback < right.feedback;
  if (left.hint != right.hint) return left.hint < right.hint;
  // The difficulties come before the ranges that were given by hand.
  if (left.difficulty && right.difficulty) return left.difficulty < right.difficulty;
  if (left.difficulty || right.difficulty) return left.difficulty.has_value();
  return std::tie(left.range.low, left.range.high, left.attempts) <
         std::tie(right.range.low, right.range.high, right.attempts);
}

bool ListingOrder::operator()(MemoryRules left, MemoryRules right) const {
  return std::tie(left.direction, left.difficulty) < std::tie(right.direction, right.difficulty);
}

void MemoryRecord::add(Number levels) {
  ++runs;
  best = std::max(best, levels);
  last_ten.push_back(levels);
  if (last_ten.size() > 10) last_ten.pop_front();
}

void Totals::add(const Result& result, const DateReadings& date) {
  all_dates.add(date);
  if (result.puzzle) {
    if (daily.result_of(*result.puzzle)) ++repeated_puzzles;
    daily.add(*result.puzzle, {result.outcome, result.score});
  } else if (const auto* run = std::get_if<MemoryRules>(&result.rules)) {
    MemoryRecord& record = memory[*run];
    record.add(result.score);
    record.dates.add(date);
  } else if (const auto* game = std::get_if<AddedGame>(&result.rules)) {
    add_round(record_for(*game, *this), result, date);
  } else if (const auto& rules = std::get<Rules>(result.rules); rules.feedback == Feedback::line) {
    ++classic_rounds;
    classic_guesses += result.score;
  } else {
    add_round(record_for(rules, *this), result, date);
  }
}

void Totals::mark_as_partial() {
  knowledge = Knowledge::partial;
  daily.set_knowledge(knowledge);
}

bool Totals::has_figure_out_of_order() const {
  for (const auto& [rules, record] : by_rules)
    if (record.dates.runs_backwards(all_dates)) return true;
  for (const auto& [hint, record] : other_ranges)
    if (record.dates.runs_backwards(all_dates)) return true;
  for (const auto& [rules, record] : memory)
    if (record.has_last_ten() && record.dates.runs_backwards(all_dates)) return true;
  for (const auto& [name, record] : added_games)
    if (record.dates.runs_backwards(all_dates)) return true;
  return other_games.dates.runs_backwards(all_dates);
}

}  // namespace number_guesser
