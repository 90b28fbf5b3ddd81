// One liar puzzle a day, the same for everyone.
#pragma once

#include "games/game.hpp"
#include "history/scorebook.hpp"
#include "number_guesser/number_guesser.hpp"

namespace number_guesser {

/// The liar's help follows it.
inline constexpr const char* daily_help =
    "Everyone gets the same liar puzzle on the same date, and only your first play of it counts. "
    "In the line to share, # is a safe guess, ! a risky one and ? luck.\n";

/// `guesser` deals the ordinary rounds that are offered afterwards.
/// Nothing if the puzzle has been played and the player wants none of those.
[[nodiscard]] std::optional<Game> start_daily(Console& console, NumberGuesser& guesser,
                                              Scorebook& scorebook, Date today);

}  // namespace number_guesser
