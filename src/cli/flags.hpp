// The flags: their names, their lines in --help, and what their values mean.
#pragma once

#include <span>
#include <string_view>

#include "games/games.hpp"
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

/// These carry over from game to game, so they cannot be given at a prompt.
[[nodiscard]] bool is_for_sitting(Flag flag);

/// The words that can stand for the flag after a game's name: "one-lie", or each difficulty.
[[nodiscard]] std::vector<std::string_view> bare_words_for(const FlagRow& row);

/// Stores `value` in `options`, or throws UsageError.
void apply_flag(const FlagRow& row, const std::string& value, Options& options);

// Some flags are each fine alone but not together, such as --min 9 --max 1. These throw UsageError
// for them, and fill in the ends of a range that the other flags imply.
void check_custom_flags(Options& options);
void check_reverse_flags(Options& options);

/// Why a round under `options` is practice, which is not saved and sets no record; nothing if it
/// counts.
[[nodiscard]] std::optional<std::string_view> why_practice(const Options& options, Turn turn,
                                                           Secrecy secrecy);

}  // namespace number_guesser
