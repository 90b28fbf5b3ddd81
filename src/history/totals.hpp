// Pure: rounds to totals, totals to text.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "io/dates.hpp"
#include "io/layout.hpp"

namespace number_guesser {

/// How a game that can be won or lost has gone.
struct WinRecord {
  Number played = 0;
  Number won = 0;
  Number streak = 0;
  Number longest_streak = 0;
  std::map<Number, Number> wins_by_guesses;

  void add(Outcome outcome, Number guesses);
};

struct PuzzleResult {
  Outcome outcome;
  Number guesses;
};

/// How each date's puzzle went.
class DailyRecord {
 public:
  /// Dates may come in any order. Only the first result for each counts.
  void add(Date puzzle, PuzzleResult result);

  [[nodiscard]] std::optional<PuzzleResult> result_of(Date puzzle) const;
  [[nodiscard]] WinRecord wins() const;

  /// "Daily streak: 3 (longest 5)."
  [[nodiscard]] std::string streak_line(Date today) const;

 private:
  bool was_won(Date puzzle) const;

  std::map<Date, PuzzleResult> results_;
};

class Totals {
 public:
  /// Rounds come in the order they were played.
  void add(const Result& result);

  /// Whole lines that fit the page; empty if there are no rounds.
  [[nodiscard]] std::string describe(Page page, Colour colour, Date today) const;

 private:
  struct MemoryRecord {
    Number runs = 0;
    Number best = 0;
    std::deque<Number> last_ten;  ///< The levels cleared, from the oldest of these runs.

    void add(Number levels);
  };
  struct ListingOrder {
    bool operator()(const Rules& left, const Rules& right) const;
    bool operator()(MemoryRules left, MemoryRules right) const;
  };

  WinRecord& record_for(const Rules& rules);
  std::string memory_lines() const;

  Number classic_rounds_ = 0;
  Number classic_guesses_ = 0;
  std::map<Rules, WinRecord, ListingOrder> by_rules_;
  std::map<Hint, WinRecord> other_ranges_;
  std::map<MemoryRules, MemoryRecord, ListingOrder> memory_;
  DailyRecord daily_;
};

}  // namespace number_guesser
