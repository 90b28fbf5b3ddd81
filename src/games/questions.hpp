// The questions between rounds that are not part of the released interface.
#pragma once

#include "number_guesser/questions.hpp"

namespace number_guesser {

enum class Presets { offered, refused };
using RangeOrPreset = std::variant<Range, Difficulty>;

/// As `ask_range`, but a difficulty may stand in for the lowest number.
[[nodiscard]] std::optional<RangeOrPreset> ask_range_or_preset(Console& console, KnownNumbers known,
                                                               Presets presets);

/// A difficulty's name, or its number from 1 to 3.
[[nodiscard]] std::optional<Difficulty> read_difficulty(std::string_view text);

/// Leaving counts as no.
[[nodiscard]] bool ask_yes_or_no(Console& console, std::string_view prompt);

}  // namespace number_guesser
