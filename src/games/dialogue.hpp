// Questions and answers that several games share, apart from those of the classic round.
#pragma once

#include "io/layout.hpp"
#include "number_guesser/questions.hpp"

namespace number_guesser {

enum class Presets { offered, refused };
using RangeOrPreset = std::variant<Range, Difficulty>;

/// Asks for each end of the range that is not known; nothing if the player leaves.
/// If presets are offered, the answer to the first question may be a difficulty, such as "easy".
[[nodiscard]] std::optional<RangeOrPreset> ask_range_or_preset(Console& console, KnownNumbers known,
                                                               Presets presets);

/// A difficulty's name, or its number from 1 to 3.
[[nodiscard]] std::optional<Difficulty> read_difficulty(std::string_view text);

/// Leaving counts as no.
[[nodiscard]] bool ask_yes_or_no(Console& console, std::string_view prompt);

/// What the console has room for, but at most 80 columns, since longer lines are hard to read.
[[nodiscard]] Page page_of(const Console& console);

}  // namespace number_guesser
