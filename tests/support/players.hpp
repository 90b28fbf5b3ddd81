// Plays the real executable over pipes, knowing only what it prints.
#pragma once

#include "coach/lie_solver.hpp"
#include "support/catch.hpp"
#include "support/child.hpp"

namespace number_guesser {

struct Win {
  Number secret;
  Number guesses;
};

/// Wins a round on 1 to 80 within 10 guesses, whether or not one answer is a lie.
inline Win win_round(Child& game) {
  LieSolver solver;
  LiePosition position;
  for (Number guesses = 1;; ++guesses) {
    const Number guess = solver.best_guess(position);
    game.expect("Pick a number");
    game.type(std::to_string(guess) + '\n');
    game.expect("\n");  // The echo of the guess.
    const std::string answer = game.expect("\n");
    if (has(answer, "CORRECT")) return {guess, guesses};
    position = position.after({guess, has(answer, "LOW") ? Side::low : Side::high});
  }
}

inline void start_first_level(Child& game) {
  game.expect("ready: ");
  game.type("\n");
}

/// Of a memory run that goes forward.
inline void finish_first_level(Child& game) {
  game.expect("Remember:");
  const std::string shown = game.expect("Type the 3 numbers: ");
  game.type(shown.substr(shown.find_first_of("123456789"), 8) + '\n');
  game.expect("Level 2 of 13: 4 numbers. Press Enter when ready: ");
}

inline void clear_first_level(Child& game) {
  start_first_level(game);
  finish_first_level(game);
}

}  // namespace number_guesser
