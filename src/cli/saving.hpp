// Pure: which rounds belong in the history.
#pragma once

#include "games/game.hpp"
#include "number_guesser/options.hpp"

namespace number_guesser {

/// Why the round was practice, if it was.
[[nodiscard]] std::optional<std::string_view> why_practice(const Result& result,
                                                           const Options& options, Turn turn);

/// Whether the round got far enough to have a score.
[[nodiscard]] bool has_score(const Result& result);

}  // namespace number_guesser
