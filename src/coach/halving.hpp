// Pure: the exact odds of finding a number by halving, with or without the within-1 hint.
// number_guesser/coach.hpp says what each function does.
#pragma once

#include "number_guesser/coach.hpp"

namespace number_guesser {

[[nodiscard]] Answer answer_to(Number guess, Number secret, Hint hint);
[[nodiscard]] Number best_wins(Number candidates, Number attempts, Hint hint);
[[nodiscard]] Number attempts_for_certainty(Number candidates, Hint hint);
[[nodiscard]] Range still_possible(Range window, Number guess, Answer answer, Hint hint);
[[nodiscard]] Judgement judge(Range window, Number attempts, Number guess, Hint hint);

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

/// Exact, however large the numbers.
[[nodiscard]] bool is_less(Fraction left, Fraction right);

}  // namespace number_guesser
