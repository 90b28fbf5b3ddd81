// Pure: what is known about a number when one answer may be false, and perfect play from there.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <vector>

#include "number_guesser/rules.hpp"

namespace number_guesser {

/// A miss, and the side that it was said to be on.
struct Clue {
  Number guess;
  Side said;
};

/// How well a number agrees with the clues so far.
enum class Fit { every_answer, all_but_one, ruled_out };

class LiePosition {
 public:
  /// Before any clue, for the numbers from 1 to `highest`, which is at most 80.
  explicit LiePosition(Number highest = classic_range.high);

  [[nodiscard]] LiePosition after(Clue clue) const;

  [[nodiscard]] Fit fit_of(Number number) const;
  [[nodiscard]] std::vector<Number> numbers_that_fit(Fit fit) const;

  /// The numbers that are not ruled out, from the lowest.
  [[nodiscard]] std::vector<Number> possible() const;

  Number highest() const { return std::ssize(fits_); }

 private:
  std::vector<Fit> fits_;  ///< The first is for the number 1.
};

/// The index of the first clue that is false if the number is `secret`.
[[nodiscard]] std::optional<std::size_t> find_lie(std::span<const Clue> clues, Number secret);

/// Without the ruled-out numbers, every position reads `+++####++`: those that fit every answer
/// stand together, between those that fit all but one. So three counts are all that matters.
struct Blocks {
  int left = 0;
  int middle = 0;
  int right = 0;
};

/// Minimax: the guesser picks the guess that needs the fewest more, supposing that the answerer
/// then picks the answer that needs the most.
class LieSolver {
 public:
  /// The fewest guesses that are sure to hit, with the hit; 0 if no number is left.
  [[nodiscard]] int guesses_needed(const LiePosition& position);

  /// As `guesses_needed`, if the next guess has to be `guess`.
  [[nodiscard]] int guesses_needed_with(const LiePosition& position, Number guess);

  /// The guesses after which a win within `attempts` is certain, whatever the answers.
  [[nodiscard]] std::vector<Number> safe_guesses(const LiePosition& position, Number attempts);

  /// A guess that could be a hit, and needs the fewest more. Some number must be left.
  [[nodiscard]] Number best_guess(const LiePosition& position);

 private:
  int solve(Blocks blocks);

  static constexpr std::size_t block_sizes = classic_range.size() + 1;

  /// The result of `solve` for each `Blocks`, so that none is worked out twice; 0 until it is
  /// known.
  std::vector<std::uint8_t> known_ =
      std::vector<std::uint8_t>(block_sizes * block_sizes * block_sizes);
};

}  // namespace number_guesser
