#include "coach/lie_closing.hpp"

#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

namespace number_guesser {
namespace {

using std::to_string;

/// What an answer leaves to be searched.
struct Remainder {
  Number fit_every_answer;  ///< The # of the line.
  Number fit_all_but_one;   ///< The + of the line.
  Number guesses_needed;

  Number count() const { return fit_every_answer + fit_all_but_one; }
  Number weight() const { return 3 * fit_every_answer + fit_all_but_one; }
};

Remainder remainder_of(const LiePosition& position, LieSolver& solver) {
  return {std::ssize(position.numbers_that_fit(Fit::every_answer)),
          std::ssize(position.numbers_that_fit(Fit::all_but_one)), solver.guesses_needed(position)};
}

/// The worse answer is the one that needs more guesses. If both need as many, it is the one that
/// leaves more, counted as the rule counts.
Remainder after_worse_answer(const LiePosition& before, Number guess, LieSolver& solver) {
  const Remainder low = remainder_of(before.after({guess, Side::low}), solver);
  const Remainder high = remainder_of(before.after({guess, Side::high}), solver);
  if (low.guesses_needed != high.guesses_needed)
    return low.guesses_needed > high.guesses_needed ? low : high;
  return low.weight() >= high.weight() ? low : high;
}

/// "2 # and 41 +". A count of 0 is left out.
std::string remainder_in_marks(Remainder left) {
  std::string hashes = to_string(left.fit_every_answer) + " #";
  std::string pluses = to_string(left.fit_all_but_one) + " +";
  if (left.fit_all_but_one == 0) return hashes;
  if (left.fit_every_answer == 0) return pluses;
  return hashes + " and " + pluses;
}

/// "2 numbers that fit every answer and 41 that fit all but one". A count of 0 is left out.
std::string remainder_in_words(Remainder left) {
  const auto numbers_that_fit = [](Number count) {
    return count_of(count, "number that fits", "numbers that fit");
  };
  if (left.fit_every_answer == 0)
    return numbers_that_fit(left.fit_all_but_one) + " all answers but one";
  std::string text = numbers_that_fit(left.fit_every_answer) + " every answer";
  if (left.fit_all_but_one > 0)
    text += " and " + count_of(left.fit_all_but_one, "that fits", "that fit") + " all but one";
  return text;
}

/// "2 # and 41 +, which need ", for the caller to finish.
std::string which_need(Remainder left, Pictures pictures) {
  return (pictures == Pictures::on ? remainder_in_marks(left) : remainder_in_words(left)) +
         (left.count() == 1 ? ", which needs " : ", which need ");
}

std::string risk_in(const JudgedGuess& risky, Pictures pictures, LieSolver& solver) {
  const Remainder left = after_worse_answer(risky.before, risky.guess, solver);
  const std::string attempts =
      risky.attempts_after == 0 ? "none were" : count_of(risky.attempts_after, "was", "were");
  return "Its worse answer leaves " + which_need(left, pictures) +
         count_of(left.guesses_needed, "guess", "guesses") + ", and " + attempts + " left.";
}

/// The guess is the solver's, because the rule's need not be safe once a player has left the rule.
std::string better_guess_in(const LiePosition& before, Pictures pictures, LieSolver& solver) {
  const Number better = solver.best_guess(before);
  const std::string opening = "Guessing " + to_string(better) + " would have ";
  if (before.possible().size() == 1) return opening + "won.";
  const Remainder left = after_worse_answer(before, better, solver);
  return opening + "left at worst " + which_need(left, pictures) + "only " +
         to_string(left.guesses_needed) + '.';
}

std::string winning_rule(Pictures pictures) {
  if (pictures == Pictures::on)
    return "A # takes two answers to rule out, and a + only one. Count each # as three +, and "
           "split that total in half on every turn: that always wins.";
  return "A number that fits every answer takes two answers to rule out, and any other only one. "
         "Count each number after \"If I have not lied\" three times and the rest once, and split "
         "that total in half on every turn: that always wins.";
}

/// Every round begins with a certain win, so only a risky guess can lead to luck or a loss. A kind
/// answer can make the win certain again, so it is the last risky guess that mattered.
std::optional<std::size_t> last_risky_in(const std::vector<JudgedGuess>& guesses) {
  std::optional<std::size_t> last;
  for (std::size_t index = 0; index < guesses.size(); ++index)
    if (guesses[index].safety == Safety::risky) last = index;
  return last;
}

std::string earned_or_not(const std::vector<JudgedGuess>& guesses, Outcome outcome,
                          Pictures pictures, LieSolver& solver) {
  const std::optional<std::size_t> last_risky = last_risky_in(guesses);
  const std::optional<std::string> luck = lucky_hit(std::ssize(guesses.back().before.possible()));
  if (!last_risky && luck) return "Every guess was safe. The win was certain, but " + *luck + '.';
  if (!last_risky) return "You earned this win: every guess was safe.";

  const JudgedGuess& risky = guesses[*last_risky];
  std::string text =
      outcome == Outcome::won ? "You won with luck" : "This loss was not just bad luck";
  text += ": guess " + to_string(*last_risky + 1) + " (" + to_string(risky.guess) +
          ") gave up a certain win.";
  text += '\n' + risk_in(risky, pictures, solver);
  text += '\n' + better_guess_in(risky.before, pictures, solver);
  if (outcome == Outcome::lost)
    text += '\n' + winning_rule(pictures);
  else if (luck)
    text += "\nAnd " + *luck + '.';
  return text;
}

}  // namespace

std::string liar_closing(const std::vector<JudgedGuess>& guesses, Outcome outcome, Page page,
                         LieSolver& solver) {
  // A mark stays with the word before it, as in "41 +".
  return wrap_keeping_whole({" #", " +"}, earned_or_not(guesses, outcome, page.pictures, solver),
                            page.width);
}

}  // namespace number_guesser
