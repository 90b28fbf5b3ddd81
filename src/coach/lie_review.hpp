// Pure: what the coach says during and after a round with one lie.
#pragma once

#include <string>

#include "coach/lie_solver.hpp"
#include "coach/review_table.hpp"

namespace number_guesser {

inline constexpr std::string_view lie_line_key =
    "Key: # fits every answer, + all but one, . is ruled out, | is your guess.";

/// One column per number if `width` allows. In a narrower line each column shows the best fit among
/// its numbers, and the guess keeps a column to itself, so that it hides none of them.
[[nodiscard]] std::string render_position(const LiePosition& position, Number guess,
                                          std::size_t width);

/// "If I have not lied: 1..39. If I have: 41..80."
[[nodiscard]] std::string describe_position(const LiePosition& position, std::size_t width);

/// "1..19, 21, 41..80" for rising numbers, or "none".
[[nodiscard]] std::string as_runs(std::span<const Number> numbers);

/// "answer 3, about 30".
[[nodiscard]] std::string name_answer(std::span<const Clue> clues, std::size_t index);

struct LiarRound {
  Number attempts = 0;
  Number secret = 0;
  std::vector<Clue> clues = {};  ///< The misses. A round that was won had one guess more.
  Outcome outcome = Outcome::quit;

  Number guesses_used() const { return std::ssize(clues) + (outcome == Outcome::won ? 1 : 0); }
};

/// A guess is `safe` if a win stays certain, `risky` if only others were, and `luck` if none was.
enum class Safety { safe, risky, luck };

struct JudgedGuess {
  Number guess;
  Safety safety;
  std::vector<Number> safe_guesses;
};

[[nodiscard]] std::vector<JudgedGuess> judge_guesses(const LiarRound& round);

/// For a round that was won or lost.
[[nodiscard]] std::string review_liar_round(const LiarRound& round, Page page, Key key);

}  // namespace number_guesser
