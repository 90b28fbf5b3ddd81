// What the program says about itself and its games, made from the games' rows and the flags.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cli/commands.hpp"
#include "cli/moment.hpp"

namespace number_guesser {

/// The reply to `--help`.
[[nodiscard]] std::string usage_text(std::size_t width);

/// The reply to `help` at a prompt of `game`, wrapped to fit `page`.
[[nodiscard]] std::string help_at_prompt(const GameRow& game, Page page);

/// The dim line that tells a person at a terminal what else there is.
[[nodiscard]] std::string opening_line(std::string_view game);

/// A line to type for each variant of `game`, each after a line break.
[[nodiscard]] std::string variant_lines(const GameRow& game, Moment moment);

/// The reply to "help liar", wrapped to fit `page`.
[[nodiscard]] std::string help_about(const GameRow& game, Page page, Moment moment);

}  // namespace number_guesser
