// Ulam's game: guess the number against an answerer who may lie once.
#pragma once

#include "coach/lie_review.hpp"
#include "games/game.hpp"
#include "number_guesser/number_guesser.hpp"

namespace number_guesser {

inline constexpr const char* liar_help =
    "Guess my number, from 1 to 80. I say too LOW or too HIGH, and one such answer may be a lie. "
    "A repeated guess costs an attempt too.\n"
    "After each miss I show which numbers fit every answer (#) and which fit all but one (+). "
    "The rest (.) are ruled out.\n"
    "A rule that always wins in 10: count each # as three +, and guess where that total splits in "
    "half.";

[[nodiscard]] Game start_liar(Console& console, NumberGuesser& guesser, Difficulty difficulty);

/// Opens a round and takes its guesses, but says nothing about how it ended.
[[nodiscard]] LiarRound play_liar_round(Console& console, NumberGuesser& guesser,
                                        Difficulty difficulty, Turn turn);

/// Tells the number and the lie, and reviews a round that was played to its end.
void conclude_liar_round(Console& console, const LiarRound& round, Difficulty difficulty,
                         Turn turn);

}  // namespace number_guesser
