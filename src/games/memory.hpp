// Setting up the memory game. A run of it is in the released header.
#pragma once

#include "games/game.hpp"
#include "history/scorebook.hpp"
#include "number_guesser/memory.hpp"

namespace number_guesser {

inline constexpr const char* memory_help =
    "I show some two-digit numbers and hide them; you type them in order (in reverse with "
    "--backward). Use spaces, commas, several lines or nothing between them.\n"
    "Each of the 13 levels has one number more, and one wrong number ends the run.";

/// Practice sets no record.
enum class Stakes { record, practice };

struct MemoryChoices {
  std::optional<Difficulty> difficulty;
  Direction direction = Direction::forward;
  std::optional<std::chrono::milliseconds> pace;
  Stakes stakes = Stakes::record;
};

/// Asks for the difficulty if it has not been chosen; nothing if the player leaves.
[[nodiscard]] std::optional<Game> start_memory(Console& console, NumberGuesser& guesser,
                                               Scorebook& scorebook, const MemoryChoices& choices);

}  // namespace number_guesser
