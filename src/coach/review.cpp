#include "coach/review.hpp"

#include <algorithm>

#include "coach/closing.hpp"
#include "io/require.hpp"

namespace number_guesser {
namespace {

using std::to_string;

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

/// Zoomed to the numbers that were possible before the guess, so it moves on any range.
std::string bar_for(const Step& step) {
  // Not `size()`: clang-tidy cannot see that this range is never empty, and fears a division by 0.
  const Number possible = step.before.high - step.before.low + 1;
  const Number cells = std::min<Number>(possible, 19);
  const auto cell_of = [&](Number number) {
    return static_cast<std::size_t>((number - step.before.low) * cells / possible);
  };
  std::string bar(static_cast<std::size_t>(cells), '.');
  if (step.before.contains(step.guess)) bar[cell_of(step.guess)] = '|';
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

/// Explains the first number that went missing for want of the hint, if one did.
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
  require_playable(range, attempts);
  const Number numbers = range.size();
  const Number wins = best_wins(numbers, attempts, hint);
  const Number needed = attempts_for_certainty(numbers, hint);
  std::string text = "Perfect play always wins.";
  if (wins < numbers)
    text = "Perfect play wins " + percent(wins, numbers) + " of the time; " + to_string(needed) +
           " attempts would make it certain.";
  const bool hint_matters =
      wins != best_wins(numbers, attempts, Hint::none) ||
      (wins < numbers && needed != attempts_for_certainty(numbers, Hint::none));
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
          : closing_of(steps);
  return lay_out(table, page, key) + wrap(neighbour_note(steps) + closing, page.width);
}

// The released forms are for the game with the hint, on a full page.

std::string describe_odds(Range range, Number attempts) {
  return describe_odds(range, attempts, Hint::within_one);
}

std::string review_round(Range range, Number attempts, Number secret,
                         std::span<const Number> guesses, Secrecy secrecy) {
  require_playable(range, attempts);
  require(range.contains(secret), "the secret is outside the range");
  require(!guesses.empty(), "a review needs at least one guess");
  require(std::ssize(guesses) <= attempts, "there are more guesses than attempts");
  const CustomRound round{
      range, attempts, Hint::within_one, secret, {guesses.begin(), guesses.end()}, secrecy};
  return review_round(round, Page{}, Key::shown);
}

}  // namespace number_guesser
