// The six games that come with the program. Tests may ask more of these than of a learner's own
// game, which has to keep only to what the README and games/game.hpp say.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "games/game.hpp"

namespace number_guesser {

inline constexpr std::array built_in_games{&classic_game, &custom_game, &memory_game,
                                           &liar_game,    &daily_game,  &reverse_game};

/// `text` without the list of other games in its one reply to `help`. Their summaries may say
/// anything.
inline std::string without_other_games(std::string text) {
  const std::size_t list = text.find("For another game");
  return text.erase(list, text.find("Type stats", list) - list);
}

}  // namespace number_guesser
