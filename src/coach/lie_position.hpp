// Pure: what is known about a number when one answer may be false.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/side.hpp"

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

  /// All that are not ruled out, from the lowest.
  [[nodiscard]] std::vector<Number> possible() const;

  Number highest() const { return std::ssize(fits_); }

 private:
  std::vector<Fit> fits_;  ///< The first is for the number 1.
};

/// The index of the first clue that is false if the number is `secret`.
[[nodiscard]] std::optional<std::size_t> find_lie(std::span<const Clue> clues, Number secret);

}  // namespace number_guesser
