// Pure: the last word of a review, on skill and luck.
#pragma once

#include <string>

#include "coach/steps.hpp"

namespace number_guesser {

/// There is at least one step.
[[nodiscard]] std::string closing_of(const std::vector<Step>& steps);

}  // namespace number_guesser
