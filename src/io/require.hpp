// How a public function refuses arguments that it cannot work with.
#pragma once

#include <stdexcept>

#include "number_guesser/rules.hpp"

namespace number_guesser {

/// Unlike `assert`, this also holds in a Release build.
inline void require(bool condition, const char* cause) {
  if (!condition) throw std::invalid_argument(cause);
}

/// Within these bounds no sum or percentage of ours can overflow.
inline constexpr Range countable{-10'000'000'000'000'000, 10'000'000'000'000'000};

inline void require_playable(Range range, Number attempts) {
  require(range.low <= range.high, "the range is empty");
  require(countable.contains(range.low) && countable.contains(range.high),
          "the range must lie between -10^16 and 10^16");
  require(attempts >= 1, "attempts must be at least 1");
}

}  // namespace number_guesser
