// The list of commands: the games, and stats. The command line, the help and the prompts read it.
#pragma once

#include "cli/flags.hpp"

namespace number_guesser {

/// The first is the default.
[[nodiscard]] std::span<const GameRow* const> all_commands();

/// Null if there is no such command.
[[nodiscard]] const GameRow* command_named(std::string_view name);

/// As `command_named`, but stats is no game.
[[nodiscard]] const GameRow* game_named(std::string_view name);

[[nodiscard]] std::vector<std::string_view> commands_taking(Flag flag);

[[nodiscard]] std::vector<std::string_view> games_other_than(std::string_view name);

}  // namespace number_guesser
