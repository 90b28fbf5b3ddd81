// What the program says about itself and its games, made from the tables of commands and flags.
#pragma once

#include "cli/commands.hpp"
#include "number_guesser/help.hpp"

namespace number_guesser {

/// The reply to `--version`.
[[nodiscard]] std::string_view version_text();

/// The dim line that tells a person at a terminal what else there is.
[[nodiscard]] std::string opening_line(std::string_view game);

/// The reply to `help` at a prompt of `game`.
[[nodiscard]] std::string help_at_prompt(const GameRow& game, Pictures pictures);

}  // namespace number_guesser
