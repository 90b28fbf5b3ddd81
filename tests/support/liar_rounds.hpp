// Rounds of the liar game, as different kinds of player would play them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "games/liar.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {

inline LiarRound liar_round(std::uint64_t seed, Difficulty difficulty, const std::string& typed) {
  ScriptedConsole script(typed);
  NumberGuesser guesser(seed);
  return play_liar_round(script.console, guesser, difficulty, Seeding::chosen, Turn::first);
}

inline LiePosition position_after(const std::vector<Clue>& clues) {
  LiePosition position;
  for (const Clue& clue : clues) position = position.after(clue);
  return position;
}

using LiarPlayer = std::function<Number(const LiePosition&)>;

/// Replays the round with one more of the player's guesses each time, until it ends.
inline LiarRound round_played_by(const LiarPlayer& player, std::uint64_t seed,
                                 Difficulty difficulty) {
  std::string typed;
  LiarRound round;
  while (round.outcome == Outcome::quit) {
    typed += std::to_string(player(position_after(round.clues))) + '\n';
    round = liar_round(seed, difficulty, typed);
  }
  return round;
}

/// Believes every answer for as long as some number fits them all, and then halves what is left.
inline Number plain_halving(const LiePosition& position) {
  std::vector<Number> numbers = position.numbers_that_fit(Fit::every_answer);
  if (numbers.empty()) numbers = position.possible();
  return numbers[(numbers.size() - 1) / 2];
}

}  // namespace number_guesser
