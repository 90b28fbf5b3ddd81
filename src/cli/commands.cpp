#include "cli/commands.hpp"

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace number_guesser {
namespace {

/// It is named and listed as the games are, but has nothing to start.
const GameRow stats_row{.name = "stats", .summary = "Show your totals, streaks and best levels"};

constexpr std::array command_list{&classic_game, &custom_game,  &memory_game, &liar_game,
                                  &daily_game,   &reverse_game, &stats_row};

}  // namespace

std::span<const GameRow* const> all_commands() { return command_list; }

std::vector<const GameRow*> all_games() {
  std::vector<const GameRow*> games;
  for (const GameRow* row : command_list)
    if (row->is_game()) games.push_back(row);
  return games;
}

std::vector<const GameRow*> games_other_than(std::string_view name) {
  std::vector<const GameRow*> games = all_games();
  std::erase(games, game_named(name));
  return games;
}

std::vector<const GameRow*> commands_taking(Flag flag) {
  std::vector<const GameRow*> commands;
  for (const GameRow* row : command_list)
    if (takes(*row, flag)) commands.push_back(row);
  return commands;
}

std::vector<std::string_view> names_of(std::span<const GameRow* const> rows) {
  std::vector<std::string_view> names;
  for (const GameRow* row : rows) names.push_back(row->name);
  return names;
}

const GameRow* command_named(std::string_view name) {
  for (const GameRow* row : command_list)
    if (row->name == name) return row;
  return nullptr;
}

const GameRow* game_named(std::string_view name) {
  const GameRow* row = command_named(name);
  return row != nullptr && row->is_game() ? row : nullptr;
}

}  // namespace number_guesser
