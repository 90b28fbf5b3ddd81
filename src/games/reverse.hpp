// The player thinks of the number, and the computer guesses.
#pragma once

#include "games/game.hpp"
#include "number_guesser/console.hpp"

namespace number_guesser {

inline constexpr const char* reverse_help =
    "Think of a number, and I guess it. Type higher (or h, +, >, too low) if yours is higher than "
    "my guess, lower (or l, -, <, too high) if it is lower, and yes (or y, =, correct) for a hit.\n"
    "With --one-lie you may give one false higher or lower, but must own up to a hit.";

/// With a lie allowed, the range is 1 to 80.
[[nodiscard]] Game start_reverse(Console& console, Range range, Lies lies);

}  // namespace number_guesser
