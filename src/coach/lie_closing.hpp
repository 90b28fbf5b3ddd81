// Pure: the last word on a round with one lie. Was it earned, and if not, what would have won?
#pragma once

#include <string>
#include <vector>

#include "coach/lie_review.hpp"

namespace number_guesser {

/// For the guesses of a round that was won or lost. It is wrapped to fit `page`.
[[nodiscard]] std::string liar_closing(const std::vector<JudgedGuess>& guesses, Outcome outcome,
                                       Page page, LieSolver& solver);

}  // namespace number_guesser
