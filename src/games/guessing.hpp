// The steps of the classic round that the other guessing games borrow.
// They are written out in number_guesser.cpp.
#pragma once

#include "coach/halving.hpp"
#include "number_guesser/console.hpp"

namespace number_guesser {

/// Opens a round that has a limit.
void announce_attempts(Console& console, Range range, Number attempts);

/// "Pick a number (3 left): ".
[[nodiscard]] std::string prompt_with(Number attempts_left);

/// Asks until the answer is a number in `range`; nothing if the player leaves.
[[nodiscard]] std::optional<Number> ask_number(Console& console, std::string_view prompt,
                                               Range range);

/// "LOW" or "HIGH", in its colour.
[[nodiscard]] std::string painted(const Console& console, Side side);

/// Says how the round ended.
void conclude(Console& console, const Result& result, Number secret);

}  // namespace number_guesser
