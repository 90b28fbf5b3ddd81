// Pure: how each date's puzzle went, and the streaks that follow from that.
#pragma once

#include <deque>
#include <functional>

#include "io/dates.hpp"
#include "number_guesser/rules.hpp"

namespace number_guesser {

struct PuzzleResult {
  Outcome outcome;
  Number guesses;
};

class DailyRecord {
 public:
  /// Dates may come in any order. Only the first result for each counts.
  void add(Date puzzle, PuzzleResult result);

  [[nodiscard]] std::optional<PuzzleResult> result_of(Date puzzle) const;

  /// From the earliest date to the latest.
  void for_each(const std::function<void(PuzzleResult)>& visit) const;

  /// "Daily streak: 3 (longest 5)."
  [[nodiscard]] std::string streak_line(Date today) const;

 private:
  /// Two bytes, where a `std::map` would take thirty times that for each of a million dates.
  struct Day {
    std::uint8_t guesses = 0;  ///< 0 if the puzzle was not played.
    bool won = false;
  };

  Day day_at(Date date) const;

  Date first_date_;
  std::deque<Day> days_;  ///< One for each date from the first puzzle to the last.
};

}  // namespace number_guesser
