// The classic game: guess until you hit, with a line drawn after each miss.
#pragma once

#include "games/game.hpp"
#include "number_guesser/number_guesser.hpp"

namespace number_guesser {

inline constexpr const char* classic_help =
    "Guess my number, from 1 to 80. After a miss I say too LOW or too HIGH. Unless pictures are "
    "off, I also draw a line with one column per number: | is your guess and ^ is my number.";

[[nodiscard]] Game start_classic(Console& console, NumberGuesser& guesser,
                                 std::optional<Number> first_secret, LineStyle style);

[[nodiscard]] Result play_classic_round(Console& console, const Rules& rules, Number secret,
                                        LineStyle style);

void answer_with_line(Console& console, Number guess, Number secret, LineStyle style);

}  // namespace number_guesser
