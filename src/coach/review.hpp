// Pure: what the coach says before and after a custom round, under any rules and on any page.
#pragma once

#include "coach/review_table.hpp"
#include "coach/steps.hpp"
#include "number_guesser/review.hpp"

namespace number_guesser {

[[nodiscard]] std::string describe_odds(Range range, Number attempts, Hint hint);

/// The round has at least one guess.
[[nodiscard]] std::string review_round(const CustomRound& round, Page page, Key key);

}  // namespace number_guesser
