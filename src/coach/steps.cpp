#include "coach/steps.hpp"

namespace number_guesser {
namespace {

/// `textbook` is what LOW and HIGH alone leave. Halving that is how binary search is taught, so
/// it is best too, wherever it costs nothing.
Choice choice_of(Number guess, Range window, Range textbook, Verdict verdict) {
  if (!window.contains(guess)) return Choice::ruled_out;
  switch (verdict) {
    case Verdict::best: return Choice::best;
    case Verdict::fine: return is_middle(textbook, guess) ? Choice::best : Choice::fine;
    case Verdict::costly: break;
  }
  return Choice::costly;
}

}  // namespace

std::vector<Step> steps_of(const CustomRound& round) {
  std::vector<Step> steps;
  Range window = round.range;
  Range textbook = round.range;
  for (const Number guess : round.guesses) {
    const Answer answer = answer_to(guess, round.secret, round.hint);
    const Range after = still_possible(window, guess, answer, round.hint);
    const Judgement judgement =
        judge(window, round.attempts - std::ssize(steps), guess, round.hint);
    steps.push_back({guess, answer, window, after, judgement,
                     choice_of(guess, window, textbook, judgement.verdict)});
    window = after;
    textbook =
        still_possible(textbook, guess, answer_to(guess, round.secret, Hint::none), Hint::none);
  }
  return steps;
}

}  // namespace number_guesser
