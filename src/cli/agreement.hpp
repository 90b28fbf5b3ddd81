// Flags that are each fine alone, but must agree with each other. These throw UsageError.
#pragma once

#include "number_guesser/options.hpp"

namespace number_guesser {

void settle_custom_flags(Options& options);

/// Also fills in the ends of the range that were not given.
void settle_reverse_flags(Options& options);

}  // namespace number_guesser
