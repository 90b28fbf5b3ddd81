// The flags: their names, their lines in --help, and what their values mean.
#pragma once

#include <span>
#include <string_view>

#include "number_guesser/options.hpp"

namespace number_guesser {

enum class Flag {
  secret,
  line_chars,
  min,
  max,
  attempts,
  difficulty,
  no_hint,
  backward,
  pace,
  one_lie,
  seed,
  history,
  no_save,
  colour,
  no_pictures
};

struct FlagRow {
  Flag flag;
  std::string_view name;
  std::string_view value;  ///< What --help calls its value; empty if it takes none.
  std::string_view summary;
};

[[nodiscard]] std::span<const FlagRow> all_flags();

/// Stores `value` in `options`, or throws UsageError.
void apply_flag(const FlagRow& row, const std::string& value, Options& options);

}  // namespace number_guesser
