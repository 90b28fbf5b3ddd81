// What a game says about itself and the other games.
#pragma once

#include "cli/commands.hpp"
#include "number_guesser/help.hpp"

namespace number_guesser {

/// The reply to `help` at a prompt of `game`.
[[nodiscard]] std::string game_help(const CommandRow& game);

}  // namespace number_guesser
