// Pure: what the rounds of a history add up to.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "history/wins_and_streaks.hpp"

namespace number_guesser {

struct MemoryRecord {
  Number runs = 0;
  Number best = 0;
  std::deque<Number> last_ten;  ///< The levels cleared, from the oldest of these runs.
  DateOrder dates;              ///< Those are the last ten only if these are in order.

  void add(Number levels);

  /// With ten runs or fewer, "the last ten" would pick out nothing.
  bool has_last_ten() const { return runs > 10; }
};

/// The order in which `stats` lists the sets of rules.
struct ListingOrder {
  bool operator()(const Rules& left, const Rules& right) const;
  bool operator()(MemoryRules left, MemoryRules right) const;
};

struct Totals {
  Number classic_rounds = 0;
  Number classic_guesses = 0;
  std::map<Rules, WinRecord, ListingOrder> by_rules;  ///< Custom and liar.
  std::map<Hint, WinRecord> other_ranges;             ///< Those that `by_rules` had no room for.
  std::map<MemoryRules, MemoryRecord, ListingOrder> memory;
  DailyRecord daily;
  Number repeated_puzzles = 0;  ///< Plays of a date that `daily` had already.
  std::map<std::string, WinRecord> added_games;
  WinRecord other_games;  ///< Those that `added_games` had no room for.
  DateOrder all_dates;
  Knowledge knowledge = Knowledge::whole;

  /// Rounds come in the order of their rows.
  void add(const Result& result, const DateReadings& date);

  /// Call it if a file that may hold rounds could not be read.
  void mark_as_partial();

  /// Whether the dates behind any winning streak or last ten average run backwards.
  [[nodiscard]] bool has_figure_out_of_order() const;
};

}  // namespace number_guesser
