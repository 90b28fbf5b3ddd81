#include "cli/agreement.hpp"

namespace number_guesser {
namespace {

void check_not_empty(Range range) {
  if (range.size() == 0)
    throw UsageError("--max " + std::to_string(range.high) + " is below --min " +
                     std::to_string(range.low));
}

}  // namespace

void settle_custom_flags(Options& options) {
  KnownNumbers& known = options.known;
  if (options.difficulty) {
    if (known.lowest || known.highest || options.attempts)
      throw UsageError(
          "--difficulty sets the range and the attempts, so it cannot go with --min, "
          "--max or --attempts");
    // The game goes by the difficulty alone, but `parse_options` promises its callers the numbers.
    const Rules preset = custom_rules(*options.difficulty, options.hint);
    known.lowest = preset.range.low;
    known.highest = preset.range.high;
    options.attempts = preset.attempts;
  }
  const Range range = known.range();
  check_not_empty(range);
  if (known.secret && !range.contains(*known.secret))
    throw UsageError("--secret " + std::to_string(*known.secret) + " is not " + between(range));
}

}  // namespace number_guesser
