// Flags that are each fine alone, but must agree with each other. These throw UsageError.
#pragma once

#include "number_guesser/options.hpp"

namespace number_guesser {

void settle_custom_flags(Options& options);

}  // namespace number_guesser
