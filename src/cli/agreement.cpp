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

void settle_reverse_flags(Options& options) {
  KnownNumbers& known = options.known;
  const bool has_both_ends = known.lowest && known.highest;
  known.lowest = known.lowest.value_or(classic_range.low);
  known.highest = known.highest.value_or(classic_range.high);
  if (options.lies == Lies::one && known.range() != classic_range)
    throw UsageError("--one-lie is for 1 to 80 only, so it cannot go with another --min or --max");
  if (known.range().size() == 0 && !has_both_ends)
    throw UsageError("there is no number " + between(known.range()) +
                     ": give both --min and --max");
  check_not_empty(known.range());
}

}  // namespace number_guesser
