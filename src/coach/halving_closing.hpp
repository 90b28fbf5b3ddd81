// Pure: the last word on a custom round. Was it skill or luck, and what did a poor guess cost?
#pragma once

#include <string>
#include <vector>

#include "coach/halving_review.hpp"

namespace number_guesser {

/// There is at least one step.
[[nodiscard]] std::string halving_closing(const std::vector<Step>& steps, Hint hint);

}  // namespace number_guesser
