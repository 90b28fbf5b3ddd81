// The game with one lie by brute force. It shares no code with the solver, and tries every guess.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "coach/lie_solver.hpp"

namespace number_guesser {

/// How many of the clues are false if the secret is `number`. A number that was guessed and missed
/// is out, as it would be after two.
inline int lies_needed_for(Number number, const std::vector<Clue>& clues) {
  int lies = 0;
  for (const Clue& clue : clues) {
    if (clue.guess == number) return 2;
    if ((clue.guess < number) != (clue.said == Side::low)) ++lies;
  }
  return lies;
}

/// The numbers still possible, from the lowest: some +, then some #, then some + again.
struct MarkCounts {
  int pluses_below = 0;
  int hashes = 0;
  int pluses_above = 0;

  int pluses() const { return pluses_below + pluses_above; }
  int total() const { return pluses() + hashes; }
};

inline MarkCounts marks_after(const std::vector<Clue>& clues) {
  MarkCounts marks;
  for (Number number = 1; number <= 80; ++number) {
    const int lies = lies_needed_for(number, clues);
    if (lies == 0) ++marks.hashes;
    if (lies == 1) ++(marks.hashes == 0 ? marks.pluses_below : marks.pluses_above);
  }
  return marks;
}

class LieSearch {
 public:
  /// The fewest guesses that are sure to hit.
  int needed(MarkCounts marks) {
    const int index = (marks.pluses_below * 81 + marks.hashes) * 81 + marks.pluses_above;
    int& fewest = known_[static_cast<std::size_t>(index)];
    if (fewest > 0 || marks.total() == 0) return fewest;
    fewest = marks.total();
    for (int guess = 0; guess < marks.total(); ++guess) {
      const MarkCounts under = lowest_of(marks, guess);
      const MarkCounts over = without_lowest(marks, guess + 1);
      // On the side that an answer denies, each # becomes a + and each + goes.
      const int if_low = needed({under.hashes + over.pluses_below, over.hashes, over.pluses_above});
      const int if_high =
          needed({under.pluses_below, under.hashes, under.pluses_above + over.hashes});
      fewest = std::min(fewest, 1 + std::max(if_low, if_high));
    }
    return fewest;
  }

 private:
  static MarkCounts lowest_of(MarkCounts marks, int count) {
    const int below = std::min(count, marks.pluses_below);
    const int hashes = std::min(count - below, marks.hashes);
    return {below, hashes, count - below - hashes};
  }

  static MarkCounts without_lowest(MarkCounts marks, int count) {
    const MarkCounts gone = lowest_of(marks, count);
    return {marks.pluses_below - gone.pluses_below, marks.hashes - gone.hashes,
            marks.pluses_above - gone.pluses_above};
  }

  std::vector<int> known_ = std::vector<int>(std::size_t{81} * 81 * 81);
};

}  // namespace number_guesser
