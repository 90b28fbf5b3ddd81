// The memory game, which borrows NumberGuesser's draws and parsing.
#pragma once

#include <chrono>
#include <optional>
#include <string_view>
#include <vector>

#include "number_guesser/flash.hpp"
#include "number_guesser/number_guesser.hpp"

namespace number_guesser {

[[nodiscard]] std::chrono::milliseconds usual_interval(Difficulty difficulty);

/// The two-digit numbers in a line, apart or run together; nothing if it holds anything else.
[[nodiscard]] std::optional<std::vector<Number>> parse_sequence(std::string_view text);

void introduce_memory(Console& console, Direction direction);

/// Plays levels until one is missed, all are cleared or the player quits.
/// `best` is the level to beat, or 0 if none has been cleared.
[[nodiscard]] Result play_memory_run(Console& console, NumberGuesser& guesser, MemoryRules rules,
                                     const Timing& timing, Number best);

}  // namespace number_guesser
