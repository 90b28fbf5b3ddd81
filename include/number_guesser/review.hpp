// Pure: what the coach says before and after a custom round.
#pragma once

#include <span>
#include <string>

#include "number_guesser/rules.hpp"

namespace number_guesser {

[[nodiscard]] std::string describe_odds(Range range, Number attempts);

/// A table of the round's guesses, of which there is at least one, and a word on skill and luck.
[[nodiscard]] std::string review_round(Range range, Number attempts, Number secret,
                                       std::span<const Number> guesses, Secrecy secrecy);

}  // namespace number_guesser
