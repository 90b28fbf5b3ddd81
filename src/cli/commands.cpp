#include "cli/commands.hpp"

namespace number_guesser {
namespace {

/// It is named and listed as the games are, but has nothing to start.
const GameRow stats_row{.name = "stats",
                        .summary = "Show your totals, streaks and best levels",
                        .command = Command::stats};

constexpr std::array command_list{&classic_game, &custom_game,  &memory_game, &liar_game,
                                  &daily_game,   &reverse_game, &stats_row};

}  // namespace

std::span<const GameRow* const> all_commands() { return command_list; }

const GameRow* command_named(std::string_view name) {
  for (const GameRow* row : command_list)
    if (row->name == name) return row;
  return nullptr;
}

const GameRow* game_named(std::string_view name) {
  return name == stats_row.name ? nullptr : command_named(name);
}

std::vector<std::string_view> commands_taking(Flag flag) {
  std::vector<std::string_view> names;
  for (const GameRow* row : command_list)
    if (takes(*row, flag)) names.push_back(row->name);
  return names;
}

std::vector<std::string_view> games_other_than(std::string_view name) {
  std::vector<std::string_view> names;
  for (const GameRow* row : command_list)
    if (row->is_game() && row->name != name) names.push_back(row->name);
  return names;
}

}  // namespace number_guesser
