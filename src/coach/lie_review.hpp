// Pure: what the coach says after a round against the liar.
#pragma once

#include "coach/lie_position.hpp"
#include "coach/review_table.hpp"

namespace number_guesser {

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
