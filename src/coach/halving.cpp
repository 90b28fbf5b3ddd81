#include "coach/halving.hpp"

#include <algorithm>
#include <numeric>

namespace number_guesser {

Answer answer_to(Number guess, Number secret, Hint hint) {
  const bool hints = hint == Hint::within_one;
  if (guess == secret) return Answer::correct;
  if (guess < secret) return hints && guess + 1 == secret ? Answer::low_by_one : Answer::low;
  return hints && guess - 1 == secret ? Answer::high_by_one : Answer::high;
}

Number best_wins(Number candidates, Number attempts, Hint hint) {
  if (attempts == 0) return 0;
  // A guess settles itself and leaves a smaller game on each side: 1, 3, 7, 15, ... or 2^k - 1.
  // With the hint it also settles both neighbours: 1, 5, 13, 29, ... or 2^(k+1) - 3.
  const Number settled = hint == Hint::within_one ? 3 : 1;
  Number reach = 1;
  for (Number used = 1; used < attempts && reach < candidates; ++used) reach = settled + 2 * reach;
  return std::min(reach, candidates);
}

Number attempts_for_certainty(Number candidates, Hint hint) {
  Number attempts = 1;
  while (best_wins(candidates, attempts, hint) < candidates) ++attempts;
  return attempts;
}

Range still_possible(Range window, Number guess, Answer answer, Hint hint) {
  // Where there is a hint, a miss without it also rules out the neighbour.
  const Number step = hint == Hint::within_one ? 2 : 1;
  Range told;
  switch (answer) {
    case Answer::correct: told = {guess, guess}; break;
    case Answer::low: told = {guess + step, window.high}; break;
    case Answer::low_by_one: told = {guess + 1, guess + 1}; break;
    case Answer::high: told = {window.low, guess - step}; break;
    case Answer::high_by_one: told = {guess - 1, guess - 1}; break;
  }
  return {std::max(window.low, told.low), std::min(window.high, told.high)};
}

Number middle(Range window) { return std::midpoint(window.low, window.high); }

bool is_middle(Range window, Number guess) {
  return guess == middle(window) || guess == window.low + window.size() / 2;
}

Judgement judge(Range window, Number attempts, Number guess, Hint hint) {
  const auto wins_after = [&](Answer miss) {
    return best_wins(still_possible(window, guess, miss, hint).size(), attempts - 1, hint);
  };
  const Number before = best_wins(window.size(), attempts, hint);
  Number after =
      (window.contains(guess) ? 1 : 0) + wins_after(Answer::low) + wins_after(Answer::high);
  if (hint == Hint::within_one)
    after += wins_after(Answer::low_by_one) + wins_after(Answer::high_by_one);
  if (is_middle(window, guess)) return {Verdict::best, before, after};
  return {after == before ? Verdict::fine : Verdict::costly, before, after};
}

Halving halving_for(Range range, Hint hint) {
  const Number guesses = attempts_for_certainty(range.size(), hint);
  return {guesses, guesses < attempts_for_certainty(range.size(), Hint::none)};
}

bool is_less(Fraction left, Fraction right) {
  // A double would round, so we multiply across. Two billion squared still fits a Number.
  return left.top * right.bottom < right.top * left.bottom;
}

}  // namespace number_guesser
