// What the program says about itself.
#pragma once

#include <string>
#include <string_view>

#include "number_guesser/options.hpp"

namespace number_guesser {

/// The reply to `--help`.
[[nodiscard]] std::string_view usage_text();

/// The reply to `help` at a prompt of `game`. `Command::other_game` stands for several games, so
/// for it this only lists the games.
[[nodiscard]] std::string game_help(Command game);

/// The reply to `help` at a prompt of the game that `options` names, whichever it is.
[[nodiscard]] std::string game_help(const Options& options);

}  // namespace number_guesser
