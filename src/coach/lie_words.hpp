// Pure: a position against one lie, as a line and as a sentence.
#pragma once

#include <string>

#include "coach/lie_position.hpp"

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

}  // namespace number_guesser
