// The parts of custom.cpp and memory.cpp that compat/ calls. A reader may skip this file.
#pragma once

#include "games/game.hpp"
#include "number_guesser/memory.hpp"

namespace number_guesser {

void open_custom_round(Console& console, const Rules& rules);
[[nodiscard]] Result play_custom_round(Console& console, const Rules& rules, Number secret,
                                       Turn turn);

/// Practice sets no record.
enum class Stakes { record, practice };

[[nodiscard]] Result play_levels(Console& console, NumberGuesser& guesser, MemoryRules rules,
                                 const Timing& timing, Number best, Stakes stakes);

}  // namespace number_guesser
