// Pure: counts, ranges and chances as they stand in a sentence.
#pragma once

#include <string>
#include <string_view>

#include "number_guesser/rules.hpp"

namespace number_guesser {

/// "1 guess", "2 guesses".
[[nodiscard]] std::string count_of(Number count, std::string_view one, std::string_view many);

/// "between 1 and 80".
[[nodiscard]] std::string between(Range range);

/// To the nearest, but "<1%" and ">99%" where "0%" and "100%" would be untrue.
/// `whole` is at least 1.
[[nodiscard]] std::string percent(Number part, Number whole);

}  // namespace number_guesser
