// The custom game: any range, an attempt limit and a coach.
#pragma once

#include "games/game.hpp"
#include "number_guesser/number_guesser.hpp"
#include "number_guesser/questions.hpp"

namespace number_guesser {

inline constexpr const char* custom_help =
    "Guess my number before your attempts run out. I say too LOW or too HIGH. Try the middle of "
    "what is still possible.\n"
    "Unless you started with --no-hint, I add \"within 1\" when you are next to it, so a miss "
    "without those words rules out the neighbour too.\n"
    "To cheat, type reveal (or -1, if that is outside the range).";

/// What was chosen before the game began. A difficulty settles the range and the attempts.
struct CustomChoices {
  std::optional<Difficulty> difficulty;
  KnownNumbers known;
  std::optional<Number> attempts;
  Hint hint = Hint::within_one;
};

/// Asks for what has not been chosen; nothing if the player leaves.
[[nodiscard]] std::optional<Game> start_custom(Console& console, NumberGuesser& guesser,
                                               const CustomChoices& choices);

[[nodiscard]] Result play_custom_round(Console& console, const Rules& rules, Number secret,
                                       Turn turn);

}  // namespace number_guesser
