// The table of commands. The command line, the help and the prompts all read it.
#pragma once

#include <vector>

#include "cli/flags.hpp"
#include "games/games.hpp"

namespace number_guesser {

/// All that a game can be started with.
struct Launch {
  const Options& options;
  Console& console;
  NumberGuesser& guesser;
  Scorebook& scorebook;
  const std::function<Date()>& today;
};

struct CommandRow {
  std::string_view name;
  std::string_view summary;                 ///< Its line in --help.
  std::string rules = {};                   ///< The reply to `help` at its prompts.
  std::string rules_without_pictures = {};  ///< If they differ.
  std::vector<Flag> flags;                  ///< Besides those that every game takes.

  /// Sets the game up; nothing if the player leaves meanwhile. Null for `stats`, which is no game.
  std::optional<Game> (*start)(const Launch&) = nullptr;

  /// Checks and completes flags that depend on each other, if it has any. Throws UsageError.
  void (*check_flags)(Options&) = nullptr;

  Command command = Command::other_game;

  bool is_game() const { return start != nullptr; }
  const std::string& rules_for(Pictures pictures) const;
  bool takes(Flag flag) const;
};

/// The first is the default.
[[nodiscard]] const std::vector<CommandRow>& all_commands();

/// Null if there is no such command.
[[nodiscard]] const CommandRow* command_named(std::string_view name);

[[nodiscard]] std::vector<std::string_view> commands_taking(Flag flag);

[[nodiscard]] std::vector<std::string_view> games_other_than(std::string_view name);

}  // namespace number_guesser
