#include "coach/halving_closing.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

namespace number_guesser {
namespace {

using std::to_string;

/// "cut your chance of winning from 100% to 52%."
std::string cost_of(const Step& step) {
  const Number possible = step.before.size();
  std::string from = percent(step.judgement.wins_before, possible);
  std::string to = percent(step.judgement.wins_after, possible);
  if (from == to) {  // Rounding would hide the loss.
    from = to_string(step.judgement.wins_before) + " in " + to_string(possible);
    to = to_string(step.judgement.wins_after) + " in " + to_string(possible);
  }
  return "cut your chance of winning from " + from + " to " + to + '.';
}

bool was_certain(const std::vector<Step>& steps) {
  return steps.front().judgement.wins_before == steps.front().before.size();
}

/// For a round in which no guess cost anything.
std::string luck_in(const std::vector<Step>& steps) {
  const Step& last = steps.back();
  if (last.answer != Answer::correct) return "Losing was bad luck.";
  if (!was_certain(steps)) return "The win was not certain, so it also took luck.";
  const auto luck = lucky_hit(last.before.size());
  return luck ? "The win was certain, but " + *luck + '.' : "The win was certain.";
}

Number count_choices(const std::vector<Step>& steps, Choice choice) {
  return std::count_if(steps.begin(), steps.end(),
                       [choice](const Step& step) { return step.choice == choice; });
}

/// A line for each way in which guesses were wasted, even if that cost no chance of winning.
std::string waste_in(const std::vector<Step>& steps, Halving halving) {
  std::string text;
  const Number ruled_out = count_choices(steps, Choice::ruled_out);
  if (ruled_out > 0)
    text += "My earlier answers showed that " + to_string(ruled_out) +
            " of your guesses could not be right.\n";
  if (std::ssize(steps) > halving.guesses) {
    text += "You took " + to_string(steps.size()) + " guesses";
    text += halving.counts_on_hint ? ". Halving with the \"within 1\" hint"
                                   : ", and halving what is left";
    text += " never needs more than " + to_string(halving.guesses) + ".\n";
  }
  return text;
}

/// For a round in which no guess was wasted or cost anything.
std::string skill_in(const std::vector<Step>& steps, Halving halving) {
  if (count_choices(steps, Choice::best) == std::ssize(steps)) return "You played perfectly.\n";
  if (was_certain(steps)) return "You always kept the best chance.\n";
  // Counting in tens may cost nothing here, but to praise it would teach the wrong thing.
  const std::string ties = "With so few attempts many guesses tie. ";
  if (halving.counts_on_hint)
    return ties + "Halving with the hint always wins in " + to_string(halving.guesses) + ".\n";
  return ties + "With " + to_string(halving.guesses) + " attempts, halving always wins.\n";
}

}  // namespace

std::string halving_closing(const std::vector<Step>& steps, Hint hint) {
  const Halving halving = halving_for(steps.front().before, hint);
  const std::string waste = waste_in(steps, halving);
  const auto first_costly = std::find_if(steps.begin(), steps.end(), [](const Step& step) {
    return step.judgement.verdict == Verdict::costly;
  });
  if (first_costly == steps.end())
    return (waste.empty() ? skill_in(steps, halving) : waste) + luck_in(steps);

  const std::string guess = to_string(first_costly->guess);
  const std::string cost = cost_of(*first_costly);
  if (first_costly->answer == Answer::correct)
    return waste + "You won with luck: " + guess +
           " was right, but a miss could have lost.\nAs a choice, it " + cost;
  const bool won = steps.back().answer == Answer::correct;
  return waste + "Guessing " + guess + ' ' + cost +
         (won ? "\nAfter that, winning took luck."
              : "\nGuessing the middle of the numbers left always gives the best chance.");
}

}  // namespace number_guesser
