// Pure: what the coach says during and after a round with one lie.
#pragma once

#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <vector>

#include "coach/lie_solver.hpp"
#include "coach/review_table.hpp"

namespace number_guesser {

/// Who may lie, and so who is "I" in a sentence.
enum class Liar { computer, player };

/// One mark per number, from 1 to 80, over as many rows as `width` needs.
[[nodiscard]] std::string render_position(const LiePosition& position, Number guess,
                                          std::size_t width);

/// What the marks mean.
[[nodiscard]] std::string key_to_marks(Liar liar);

/// "If I have not lied: 1..39. If I have: 41..80."
[[nodiscard]] std::string describe_position(const LiePosition& position, Liar liar,
                                            std::size_t width);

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

/// A guess is `safe` if it leaves a certain win, and `risky` if only another guess would have.
enum class Safety { safe, risky, no_safe_guess };

struct JudgedGuess {
  Number guess;
  Safety safety;
  std::vector<Number> safe_guesses;
  LiePosition before;
  Number attempts_after;
};

[[nodiscard]] std::vector<JudgedGuess> judge_guesses(const LiarRound& round, LieSolver& solver);

/// For a round that was won or lost.
[[nodiscard]] std::string review_liar_round(const LiarRound& round, Page page, Key key);

}  // namespace number_guesser
