#include "coach/halving_review.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <vector>

#include "coach/halving_closing.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

using std::to_string;

/// After "too LOW" for 50 of 1 to 100, `window` is 52 to 100 but `textbook`, which ignores the
/// hint, is 51 to 100. Classes are taught the textbook's middle, so it is also best if it costs
/// nothing.
Choice choice_of(Number guess, Range window, Range textbook, Verdict verdict) {
  if (!window.contains(guess)) return Choice::ruled_out;
  switch (verdict) {
    case Verdict::best: return Choice::best;
    case Verdict::fine: return is_middle(textbook, guess) ? Choice::best : Choice::fine;
    case Verdict::costly: break;
  }
  return Choice::costly;
}

std::vector<Step> steps_of(const CustomRound& round) {
  std::vector<Step> steps;
  Range window = round.range;
  Range textbook = round.range;
  for (const Number guess : round.guesses) {
    const Answer answer = answer_to(guess, round.secret, round.hint);
    const Range after = still_possible(window, guess, answer, round.hint);
    const Number attempts_left = round.attempts - std::ssize(steps);
    const Judgement judgement = judge(window, attempts_left, guess, round.hint);
    const Choice choice = choice_of(guess, window, textbook, judgement.verdict);
    steps.push_back({guess, answer, window, after, judgement, choice});
    window = after;
    textbook =
        still_possible(textbook, guess, answer_to(guess, round.secret, Hint::none), Hint::none);
  }
  return steps;
}

const char* words_for(Answer answer) {
  switch (answer) {
    case Answer::low: return "too LOW";
    case Answer::low_by_one: return "LOW by 1";
    case Answer::high: return "too HIGH";
    case Answer::high_by_one: return "HIGH by 1";
    case Answer::correct: break;
  }
  return "correct";
}

std::string verdict_on(const Step& step) {
  switch (step.choice) {
    case Choice::best: return "best";
    case Choice::fine: return "fine";
    case Choice::ruled_out: return "already ruled out";
    case Choice::costly: break;
  }
  return "better: " + to_string(middle(step.before));
}

std::string left_after(const Step& step) {
  const Range left = step.after;
  if (step.answer == Answer::correct) return "";
  if (left.size() == 1) return "1 (only " + to_string(left.low) + ')';
  return to_string(left.size()) + " (" + to_string(left.low) + " to " + to_string(left.high) + ')';
}

/// "[....|####]": the numbers that were possible before the guess, with # for those it left.
std::string bar_for(const Step& step) {
  // Not `size()`: clang-tidy cannot see that this range is never empty, and fears a division by 0.
  const Number possible = step.before.high - step.before.low + 1;
  const Number cells = std::min<Number>(possible, 19);
  const auto cell_of = [&](Number number) {
    return static_cast<std::size_t>((number - step.before.low) * cells / possible);
  };
  std::string bar(static_cast<std::size_t>(cells), '.');
  if (step.choice != Choice::ruled_out) bar[cell_of(step.guess)] = '|';
  if (step.answer != Answer::correct) {
    const std::size_t first = cell_of(step.after.low);
    const std::size_t last = cell_of(step.after.high);
    std::replace(&bar[first], &bar[last] + 1, '.', '#');
    // What is left must show even when it shares a cell with the guess.
    if (first == last && bar[first] == '|')
      bar.insert(step.guess < step.after.low ? first + 1 : first, 1, '#');
  }
  return '[' + bar + ']';
}

/// Explains, once, why "too LOW" for 50 leaves 52 as the lowest number and not 51.
std::string neighbour_note(const std::vector<Step>& steps) {
  for (const Step& step : steps) {
    if (step.answer != Answer::low && step.answer != Answer::high) continue;
    const Number neighbour = step.answer == Answer::low ? step.guess + 1 : step.guess - 1;
    if (step.before.contains(neighbour) && !step.after.contains(neighbour))
      return "I did not say \"within 1\" for " + to_string(step.guess) + ", so " +
             to_string(neighbour) + " was out too.\n";
  }
  return "";
}

}  // namespace

std::string describe_odds(Range range, Number attempts, Hint hint) {
  const Number numbers = range.size();
  const Number wins = best_wins(numbers, attempts, hint);
  const Halving halving = halving_for(range, hint);
  std::string text = "Perfect play always wins.";
  if (wins < numbers)
    text = "Perfect play wins " + percent(wins, numbers) + " of the time; " +
           to_string(halving.guesses) + " attempts would make it certain.";
  const bool hint_matters = wins != best_wins(numbers, attempts, Hint::none) ||
                            (wins < numbers && halving.counts_on_hint);
  if (hint_matters)
    text += "\nThat uses the hint: a miss without \"within 1\" rules out the neighbour too.";
  return text;
}

std::string review_round(const CustomRound& round, Page page, Key key) {
  const std::vector<Step> steps = steps_of(round);
  ReviewTable table{{},
                    "Key: best = you split the numbers left in half.\n"
                    "     fine = off the middle, but just as likely to win.\n"
                    "     better = a guess that was more likely to win.",
                    "     A bar is what was possible: | is your guess, and # what it left."};
  for (const Step& step : steps)
    table.rows.push_back({to_string(step.guess), words_for(step.answer), left_after(step),
                          bar_for(step), verdict_on(step)});
  const std::string closing =
      round.secrecy == Secrecy::revealed
          ? "The number was revealed, so this round was practice, not skill or luck."
          : halving_closing(steps, round.hint);
  return lay_out(table, page, key) + wrap(neighbour_note(steps) + closing, page.width);
}

}  // namespace number_guesser
