// Pure: the exact odds of a custom round, and what each guess did to them.
// A chance is a count: how many of the numbers still possible perfect play would find in time.
#pragma once

#include "number_guesser/rules.hpp"

namespace number_guesser {

enum class Answer { correct, low, low_by_one, high, high_by_one };

[[nodiscard]] Answer answer_to(Number guess, Number secret);

/// How many of `candidates` neighbouring numbers perfect play finds within `attempts`.
[[nodiscard]] Number best_wins(Number candidates, Number attempts);

/// The fewest attempts that always find one of `candidates` numbers.
[[nodiscard]] Number attempts_for_certainty(Number candidates);

/// What is left of `window` after this answer; empty if the answer cannot be.
[[nodiscard]] Range still_possible(Range window, Number guess, Answer answer);

[[nodiscard]] Number middle(Range window);

enum class Verdict { best, fine, costly };

struct Judgement {
  Verdict verdict;
  Number wins_before;
  Number wins_after;
};

/// Judges the choice alone: the secret plays no part. `attempts` includes this guess.
[[nodiscard]] Judgement judge(Range window, Number attempts, Number guess);

}  // namespace number_guesser
