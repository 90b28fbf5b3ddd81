#include "coach/halving_review.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <vector>

#include "io/require.hpp"

namespace number_guesser {
namespace {

using std::to_string;

enum class Choice { best, fine, ruled_out, costly };

/// One guess, with all that the review says about it.
struct Step {
  Number guess;
  Answer answer;
  Range before;
  Range after;
  Judgement judgement;
  Choice choice;
};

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

/// The guesses with which halving is sure to win.
struct Halving {
  Number guesses;
  bool counts_on_hint;  ///< If so, a textbook's halving needs more, and the coach has to say so.
};

Halving halving_for(Range range, Hint hint) {
  const Number guesses = attempts_for_certainty(range.size(), hint);
  return {guesses, guesses < attempts_for_certainty(range.size(), Hint::none)};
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

/// The last word, on skill and luck.
std::string closing_of(const std::vector<Step>& steps, Hint hint) {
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

}  // namespace

std::string describe_odds(Range range, Number attempts, Hint hint) {
  require_playable(range, attempts);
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
          : closing_of(steps, round.hint);
  return lay_out(table, page, key) + wrap(neighbour_note(steps) + closing, page.width);
}

}  // namespace number_guesser
