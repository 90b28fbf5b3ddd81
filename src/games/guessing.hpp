// The questions and answers that the guessing games have in common.
#pragma once

#include "coach/review_table.hpp"
#include "coach/side.hpp"
#include "games/game.hpp"
#include "number_guesser/number_guesser.hpp"

namespace number_guesser {

/// A secret that the command line has fixed holds for the first round only, and draws nothing.
[[nodiscard]] Number pick_secret(NumberGuesser& guesser, Range range,
                                 std::optional<Number> first_secret, Turn turn);

/// Asks until the answer is a number in `range`; nothing if the player leaves.
[[nodiscard]] std::optional<Number> ask_number(Console& console, std::string_view prompt,
                                               Range range);

/// "Pick a number (3 left): ".
[[nodiscard]] std::string prompt_with(Number attempts_left);

/// Opens a round that has a limit.
void announce_attempts(Console& console, Range range, Number attempts);

/// "You are too LOW" or "You are too HIGH", for the game to finish.
[[nodiscard]] std::string you_are_too(const Console& console, Side side);

/// Pictures and verdicts are explained in the first round only.
inline Key key_for(Turn turn) { return turn == Turn::first ? Key::shown : Key::hidden; }

/// Says how the round ended.
void conclude(Console& console, const Result& result, Number secret);

}  // namespace number_guesser
