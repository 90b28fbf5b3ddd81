// The list of commands: the games, and stats. The command line, the help and the prompts read it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "cli/flags.hpp"

namespace number_guesser {

/// The games and stats, in the order in which the help lists them.
[[nodiscard]] std::span<const GameRow* const> all_commands();

[[nodiscard]] std::vector<const GameRow*> all_games();
[[nodiscard]] std::vector<const GameRow*> games_other_than(std::string_view name);
[[nodiscard]] std::vector<const GameRow*> commands_taking(Flag flag);

[[nodiscard]] std::vector<std::string_view> names_of(std::span<const GameRow* const> rows);

/// Null if there is no such command.
[[nodiscard]] const GameRow* command_named(std::string_view name);

/// Null if there is no such game, and so also for "stats".
[[nodiscard]] const GameRow* game_named(std::string_view name);

}  // namespace number_guesser
