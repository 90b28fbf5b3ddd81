// Pure: the totals as `stats` shows them, with a section for each game and set of rules.
#pragma once

#include <string>

#include "history/totals.hpp"
#include "io/layout.hpp"

namespace number_guesser {

struct TotalsText {
  std::string lines;                 ///< They fit the page. There are none if there are no rounds.
  Number figures_lost_to_order = 0;  ///< Streaks and averages whose dates run backwards.
};

[[nodiscard]] TotalsText describe_totals(const Totals& totals, Page page, Colour colour,
                                         Date today);

}  // namespace number_guesser
