// Pure: perfect play against one lie, by minimax. The guesser picks the guess that needs the fewest
// more, supposing that the answerer then picks the answer that needs the most.
#pragma once

#include "coach/lie_position.hpp"

namespace number_guesser {

/// Without the ruled-out numbers, every position reads `+++####++`: those that fit every answer
/// stand together, between those that fit all but one. So three counts are all that matters.
struct Blocks {
  int left = 0;
  int middle = 0;
  int right = 0;
};

class LieSolver {
 public:
  /// The fewest guesses that are sure to hit, with the hit; 0 if no number is left.
  [[nodiscard]] int guesses_needed(const LiePosition& position);

  /// The same, if `guess` is the first of them.
  [[nodiscard]] int guesses_needed_with(const LiePosition& position, Number guess);

  /// Those after which a win within `attempts` is certain, whatever the answers.
  [[nodiscard]] std::vector<Number> safe_guesses(const LiePosition& position, Number attempts);

  /// One that could be a hit, and needs the fewest guesses. Some number must be left.
  [[nodiscard]] Number best_guess(const LiePosition& position);

 private:
  int solve(Blocks blocks);

  static constexpr std::size_t block_sizes = classic_range.size() + 1;

  /// What `solve` has found so far, for each three counts; 0 where it has not been.
  std::vector<std::uint8_t> known_ =
      std::vector<std::uint8_t>(block_sizes * block_sizes * block_sizes);
};

}  // namespace number_guesser
