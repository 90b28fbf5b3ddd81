// The flags: their names, their lines in --help, and what their values mean.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace number_guesser {

struct FlagRow {
  Flag flag;
  std::string_view name;
  std::string_view value;  ///< What --help calls its value; empty if it takes none.
  std::string_view summary;
};

[[nodiscard]] std::span<const FlagRow> all_flags();

/// These carry over from game to game, so they cannot be given at a prompt.
[[nodiscard]] bool is_for_sitting(Flag flag);

[[nodiscard]] bool takes(const GameRow& game, Flag flag);

/// The words that can stand for the flag after a game's name: "one-lie", or each difficulty.
[[nodiscard]] std::vector<std::string_view> bare_words_for(const FlagRow& row);

/// What may follow the game's name: its bare words, and an example of a range if it takes one.
[[nodiscard]] std::vector<std::string_view> variants_of(const GameRow& game);

/// Stores `value` in `options`, or throws UsageError.
void apply_flag(const FlagRow& row, const std::string& value, const GameRow& game,
                Options& options);

}  // namespace number_guesser
