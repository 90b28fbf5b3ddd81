// Pure: the totals as `stats` shows them, with a section for each game and set of rules.
#pragma once

#include <string>

#include "history/totals.hpp"
#include "io/layout.hpp"

namespace number_guesser {

/// Whole lines that fit the page. There are none if there are no rounds.
[[nodiscard]] std::string describe_totals(const Totals& totals, Page page, Colour colour,
                                          Date today);

}  // namespace number_guesser
