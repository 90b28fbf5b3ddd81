// The steps of custom.cpp and memory.cpp that are declared here because compat/ calls them too.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <variant>

#include "games/game.hpp"
#include "number_guesser/memory.hpp"

namespace number_guesser {

enum class Presets { offered, refused };
using RangeOrPreset = std::variant<Range, Difficulty>;

struct RangeQuestion {
  KnownNumbers known;
  Presets presets = Presets::refused;
  std::string_view how_to_start_again = {};  ///< Empty in a program that has no command for that.
};

/// Asks for each end of the range that is not known; nothing if the player leaves.
/// If presets are offered, the answer to the first question may be a difficulty, such as "easy".
[[nodiscard]] std::optional<RangeOrPreset> ask_range_or_preset(Console& console,
                                                               const RangeQuestion& question);

/// Says the range, the attempts and the odds.
void open_custom_round(Console& console, const Rules& rules);

/// Takes the guesses of a round that has been opened, and reviews them.
[[nodiscard]] Result play_custom_round(Console& console, const Rules& rules, Number secret,
                                       Turn turn);

/// Whether a run can set a new best level.
enum class Stakes { record, practice };

/// Gives the level to beat, or 0 if none has been cleared.
using BestLevel = std::function<Number()>;

/// One run of the memory game.
[[nodiscard]] Result play_levels(Console& console, NumberGuesser& guesser, MemoryRules rules,
                                 const Timing& timing, const BestLevel& best_level, Stakes stakes);

}  // namespace number_guesser
