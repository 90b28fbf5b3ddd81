// What the play-again loop and a game say to each other.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "number_guesser/rules.hpp"

namespace number_guesser {

inline constexpr std::string_view play_again_prompt = "Play again? (y/n): ";

/// A game's first round is special: it has the fixed secret, and explains its pictures.
enum class Turn { first, later };

struct RoundEnd {
  Outcome outcome = Outcome::quit;
  std::optional<Result> result = std::nullopt;  ///< For the history, if the game keeps scores.
  std::string_view next_prompt = play_again_prompt;
};

/// A game that has been set up. Each call plays one round.
using Game = std::function<RoundEnd(Turn)>;

}  // namespace number_guesser
