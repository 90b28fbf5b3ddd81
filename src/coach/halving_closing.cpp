#include "coach/halving_closing.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "io/wording.hpp"

namespace number_guesser {
namespace {

using std::to_string;

/// The chance of winning before a guess and with it, such as "100%" and "52%".
struct Fall {
  std::string from;
  std::string to;
};

Fall fall_in_chance(const Step& step) {
  const Number possible = step.before.size();
  const Number before = step.judgement.wins_before;
  const Number after = step.judgement.wins_after;
  if (percent(before, possible) != percent(after, possible))
    return {percent(before, possible), percent(after, possible)};
  const std::string in_all = " in " + to_string(possible);  // Rounding would hide the loss.
  return {to_string(before) + in_all, to_string(after) + in_all};
}

/// The chance before the guess, less the chance with it.
Fraction cost_of(const Step& step) {
  return {step.judgement.wins_before - step.judgement.wins_after, step.before.size()};
}

bool was_certain_before(const Step& step) {
  return step.judgement.wins_before == step.before.size();
}

/// The index of the last guess that gave up a certain win or, if none did, of the first that cost
/// anything. We take the last because a kind answer can make the win certain again, and so undo an
/// earlier risk.
std::optional<std::size_t> step_to_blame(const std::vector<Step>& steps) {
  std::optional<std::size_t> blamed;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (steps[index].judgement.verdict != Verdict::costly) continue;
    if (!blamed || was_certain_before(steps[index])) blamed = index;
  }
  return blamed;
}

/// A line for the costliest guess after the blamed one, if it cost more: a player who hears only of
/// a small slip puts the loss down to luck. Of equal costs, the earliest counts.
std::string bigger_slip_after(const std::vector<Step>& steps, std::size_t blamed) {
  std::size_t costliest = blamed;
  for (std::size_t index = blamed + 1; index < steps.size(); ++index)
    if (is_less(cost_of(steps[costliest]), cost_of(steps[index]))) costliest = index;
  if (costliest == blamed) return "";
  // The line does not say "more", which the rounded figures might seem to deny.
  const Step& slip = steps[costliest];
  const Fall fall = fall_in_chance(slip);
  return "Later, when your chance was " + fall.from + ", guessing " + to_string(slip.guess) +
         " cut it to " + fall.to + ".\n";
}

/// For a round in which no guess cost anything.
std::string luck_in(const std::vector<Step>& steps) {
  const Step& last = steps.back();
  if (last.answer != Answer::correct) return "Losing was bad luck.";
  if (!was_certain_before(steps.front())) return "The win was not certain, so it also took luck.";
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
  if (was_certain_before(steps.front())) return "You always kept the best chance.\n";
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
  const std::optional<std::size_t> blamed = step_to_blame(steps);
  if (!blamed) return (waste.empty() ? skill_in(steps, halving) : waste) + luck_in(steps);

  const Step& slip = steps[*blamed];
  const std::string guess = to_string(slip.guess);
  const Fall fall = fall_in_chance(slip);
  const std::string cut = "cut your chance of winning from " + fall.from + " to " + fall.to + '.';
  if (slip.answer == Answer::correct)
    return waste + "You won with luck: " + guess +
           " was right, but a miss could have lost.\nAs a choice, it " + cut;
  const std::string blame = "Guessing " + guess + ' ' + cut + '\n';
  if (steps.back().answer == Answer::correct) return waste + blame + "So this win took luck.";
  return waste + blame + bigger_slip_after(steps, *blamed) +
         "Guessing the middle of the numbers left always gives the best chance.";
}

}  // namespace number_guesser
