// The questions asked between rounds. They give nothing, or false, if the player quits.
#pragma once

#include <optional>

#include "number_guesser/console.hpp"
#include "number_guesser/rules.hpp"

namespace number_guesser {

/// What the command line has already said about a custom range.
struct KnownNumbers {
  std::optional<Number> lowest;
  std::optional<Number> highest;
  std::optional<Number> secret;

  /// As wide as the known bounds allow.
  Range range() const {
    return {lowest.value_or(widest_range.low), highest.value_or(widest_range.high)};
  }
};

/// Asks for each missing bound, until the range holds all that is known.
[[nodiscard]] std::optional<Range> ask_range(Console& console, KnownNumbers known);

[[nodiscard]] std::optional<Difficulty> ask_difficulty(Console& console);

[[nodiscard]] bool ask_play_again(Console& console);

}  // namespace number_guesser
