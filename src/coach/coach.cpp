#include "number_guesser/coach.hpp"

#include <algorithm>
#include <numeric>

#include "io/require.hpp"

namespace number_guesser {

Answer answer_to(Number guess, Number secret) {
  if (guess == secret) return Answer::correct;
  if (guess < secret) return guess + 1 == secret ? Answer::low_by_one : Answer::low;
  return guess - 1 == secret ? Answer::high_by_one : Answer::high;
}

Number best_wins(Number candidates, Number attempts) {
  require(attempts >= 0, "attempts cannot be negative");
  require(candidates <= countable.size(), "there are too many candidates to count");
  if (attempts == 0) return 0;
  // A guess settles itself and both neighbours, and leaves a smaller game on each side.
  // So k attempts reach 3 + 2 * reach(k - 1) numbers: 1, 5, 13, 29, ... or 2^(k+1) - 3.
  Number reach = 1;
  for (Number used = 1; used < attempts && reach < candidates; ++used) reach = 3 + 2 * reach;
  return std::min(reach, candidates);
}

Number attempts_for_certainty(Number candidates) {
  Number attempts = 1;
  while (best_wins(candidates, attempts) < candidates) ++attempts;
  return attempts;
}

Range still_possible(Range window, Number guess, Answer answer) {
  require(countable.contains(guess), "the guess must lie between -10^16 and 10^16");
  Range told;
  switch (answer) {
    case Answer::correct: told = {guess, guess}; break;
    case Answer::low: told = {guess + 2, window.high}; break;
    case Answer::low_by_one: told = {guess + 1, guess + 1}; break;
    case Answer::high: told = {window.low, guess - 2}; break;
    case Answer::high_by_one: told = {guess - 1, guess - 1}; break;
  }
  return {std::max(window.low, told.low), std::min(window.high, told.high)};
}

Number middle(Range window) { return std::midpoint(window.low, window.high); }

Judgement judge(Range window, Number attempts, Number guess) {
  require(attempts >= 1, "attempts must be at least 1");
  const Number before = best_wins(window.size(), attempts);
  Number after = window.contains(guess) ? 1 : 0;
  for (const Answer miss : {Answer::low, Answer::low_by_one, Answer::high, Answer::high_by_one})
    after += best_wins(still_possible(window, guess, miss).size(), attempts - 1);
  const Number upper_middle = window.low + window.size() / 2;
  if (guess == middle(window) || guess == upper_middle) return {Verdict::best, before, after};
  return {after == before ? Verdict::fine : Verdict::costly, before, after};
}

}  // namespace number_guesser
