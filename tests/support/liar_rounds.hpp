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
/// This gives the lower and the upper middle, or the only one.
inline std::vector<Number> by_halving(const LiePosition& position) {
  std::vector<Number> numbers = position.numbers_that_fit(Fit::every_answer);
  if (numbers.empty()) numbers = position.possible();
  const Number upper = numbers[numbers.size() / 2];
  if (numbers.size() % 2 == 1) return {upper};
  return {numbers[numbers.size() / 2 - 1], upper};
}

inline Number plain_halving(const LiePosition& position) { return by_halving(position).front(); }

/// The help's rule: each # counts as `weight` +, and neither side of the guess has over half the
/// total. Where that leaves a choice, this gives them all.
inline std::vector<Number> by_rule_of_thumb(const LiePosition& position, int weight) {
  const auto weight_of = [&](Number number) {
    return position.fit_of(number) == Fit::every_answer ? weight : 1;
  };
  int total = 0;
  for (const Number number : position.possible()) total += weight_of(number);
  std::vector<Number> guesses;
  int below = 0;
  for (const Number number : position.possible()) {
    const int above = total - below - weight_of(number);
    if (2 * below <= total && 2 * above <= total) guesses.push_back(number);
    below += weight_of(number);
  }
  return guesses;
}

}  // namespace number_guesser
