#include "coach/closing.hpp"

#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

std::string cost_of(const Step& step) {
  const Number possible = step.before.size();
  std::string from = percent(step.judgement.wins_before, possible);
  std::string to = percent(step.judgement.wins_after, possible);
  if (from == to) {  // Rounding would hide the loss.
    from = std::to_string(step.judgement.wins_before) + " in " + std::to_string(possible);
    to = std::to_string(step.judgement.wins_after) + " in " + std::to_string(possible);
  }
  return "Guessing " + std::to_string(step.guess) + " cut your chance of winning from " + from +
         " to " + to + '.';
}

/// For a round in which no guess cost anything.
std::string luck_in(const std::vector<Step>& steps) {
  const Step& last = steps.back();
  const bool was_certain = steps.front().judgement.wins_before == steps.front().before.size();
  if (last.answer != Answer::correct) return "Losing was bad luck.";
  if (!was_certain) return "The win was not certain, so it also took luck.";
  if (last.before.size() == 1) return "The win was certain.";
  if (steps.size() == 1) return "The win was certain, and finding the number at once was luck.";
  return "The win was certain, and finding the number so soon was luck.";
}

}  // namespace

std::string closing_of(const std::vector<Step>& steps) {
  const Step* first_costly = nullptr;
  Number ruled_out = 0;
  Number best = 0;
  for (const Step& step : steps) {
    if (first_costly == nullptr && step.judgement.verdict == Verdict::costly) first_costly = &step;
    if (step.choice == Choice::ruled_out) ++ruled_out;
    if (step.choice == Choice::best) ++best;
  }
  std::string text;
  if (ruled_out > 0)
    text = "My earlier answers showed that " + std::to_string(ruled_out) +
           " of your guesses could not be right.\n";
  if (first_costly != nullptr) {
    const bool won = steps.back().answer == Answer::correct;
    return text + cost_of(*first_costly) +
           (won ? "\nAfter that, winning took luck."
                : "\nGuessing the middle each time gives the best chance.");
  }
  if (ruled_out == 0)
    text = best == std::ssize(steps) ? "You played perfectly.\n"
                                     : "You always kept the best chance.\n";
  return text + luck_in(steps);
}

}  // namespace number_guesser
