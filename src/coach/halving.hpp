// Pure: the exact odds of finding a number by halving, with or without the within-1 hint.
// A chance is a count: how many of the numbers still possible perfect play would find in time.
#pragma once

#include "number_guesser/rules.hpp"

namespace number_guesser {

enum class Answer { correct, low, low_by_one, high, high_by_one };

[[nodiscard]] Answer answer_to(Number guess, Number secret, Hint hint);

/// How many of `candidates` neighbouring numbers perfect play finds within `attempts`.
[[nodiscard]] Number best_wins(Number candidates, Number attempts, Hint hint);

/// The fewest attempts that always find one of `candidates` numbers.
[[nodiscard]] Number attempts_for_certainty(Number candidates, Hint hint);

/// What is left of `window` after this answer; empty if the answer cannot be.
[[nodiscard]] Range still_possible(Range window, Number guess, Answer answer, Hint hint);

enum class Verdict { best, fine, costly };

struct Judgement {
  Verdict verdict;
  Number wins_before;
  Number wins_after;
};

/// Judges the choice alone: the secret plays no part. `attempts` includes this guess.
[[nodiscard]] Judgement judge(Range window, Number attempts, Number guess, Hint hint);

[[nodiscard]] Number middle(Range window);

/// A window with an even count of numbers has two middles.
[[nodiscard]] bool is_middle(Range window, Number guess);

/// The guesses with which halving is sure to win.
struct Halving {
  Number guesses;
  bool counts_on_hint;  ///< If so, a textbook's halving needs more, and the coach has to say so.
};

[[nodiscard]] Halving halving_for(Range range, Hint hint);

/// A chance, or a difference between two. `top` is at least 0, and `bottom` at least 1.
struct Fraction {
  Number top;
  Number bottom;
};

/// Exact. No part may be larger than the count of numbers in `widest_range`.
[[nodiscard]] bool is_less(Fraction left, Fraction right);

}  // namespace number_guesser
