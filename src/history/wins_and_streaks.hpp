// Pure: wins and streaks, by round and by date.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "history/sheet_dates.hpp"
#include "io/dates.hpp"
#include "number_guesser/rules.hpp"

namespace number_guesser {

/// How a game that can be won or lost has gone.
struct WinRecord {
  Number played = 0;
  Number won = 0;
  Number streak = 0;
  Number longest_streak = 0;
  Number fewest_guesses = 0;  ///< In a win.
  DateOrder dates;            ///< The streaks are right only if these are in order.

  /// A game with no limit may take any number of guesses, so the long wins share one count.
  static constexpr Number most_guesses_listed = attempt_limits.high;
  std::map<Number, Number> wins_by_guesses;
  Number longer_wins = 0;

  void add(Outcome outcome, Number guesses);
};

struct PuzzleResult {
  Outcome outcome;
  Number guesses;
};

/// Whether the saved rounds are all known, or a file that may hold some could not be read.
enum class Knowledge { whole, partial };

/// How each date's puzzle went.
class DailyRecord {
 public:
  /// Dates may come in any order. Only the first result for each counts.
  void add(Date puzzle, PuzzleResult result);

  [[nodiscard]] std::optional<PuzzleResult> result_of(Date puzzle) const;
  [[nodiscard]] WinRecord wins() const;

  void set_knowledge(Knowledge knowledge) { knowledge_ = knowledge; }

  /// "Daily streak: 3 (longest 5).", but with partial knowledge it claims no streak.
  [[nodiscard]] std::string streak_line(Date today) const;

 private:
  bool was_won(Date puzzle) const;

  std::map<Date, PuzzleResult> results_;
  Knowledge knowledge_ = Knowledge::whole;
};

}  // namespace number_guesser
