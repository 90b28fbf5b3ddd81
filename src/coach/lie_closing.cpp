#include "coach/lie_closing.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "io/wording.hpp"

namespace number_guesser {
namespace {

using std::to_string;

/// The rule that we teach counts each # as this many +.
constexpr Number hash_weight = 3;

/// What an answer leaves to be searched.
struct Remainder {
  Number fit_every_answer;  ///< The # of the line.
  Number fit_all_but_one;   ///< The + of the line.
  Number guesses_needed;

  Number count() const { return fit_every_answer + fit_all_but_one; }
  Number weight() const { return hash_weight * fit_every_answer + fit_all_but_one; }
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

/// Where the weighted total splits in half: at one number, given twice, or between two.
std::array<Number, 2> guesses_by_rule(const LiePosition& position) {
  std::vector<Number> counted;
  for (const Number number : position.possible()) {
    const Number weight = position.fit_of(number) == Fit::every_answer ? hash_weight : 1;
    counted.insert(counted.end(), static_cast<std::size_t>(weight), number);
  }
  return {counted.at((counted.size() - 1) / 2), counted.at(counted.size() / 2)};
}

/// There may be none, once a player has left the rule.
std::optional<Number> safe_guess_by_rule(const JudgedGuess& risky) {
  const std::vector<Number>& safe = risky.safe_guesses;
  for (const Number guess : guesses_by_rule(risky.before))
    if (std::count(safe.begin(), safe.end(), guess) > 0) return guess;
  return std::nullopt;
}

/// The rule's own guess where that will do, so that a player can check the rule on this example.
std::string better_guess_than(const JudgedGuess& risky, Pictures pictures, LieSolver& solver) {
  const LiePosition& before = risky.before;
  const std::optional<Number> by_rule = safe_guess_by_rule(risky);
  const Number better = by_rule ? *by_rule : solver.best_guess(before);
  const std::string opening = "Guessing " + to_string(better) + " would have ";
  if (before.possible().size() == 1) return opening + "won.";
  const Remainder left = after_worse_answer(before, better, solver);
  return opening + "left at worst " + which_need(left, pictures) + "only " +
         to_string(left.guesses_needed) + '.';
}

/// Whether this turn could seem to disprove the rule: it gives no safe guess, or gives the risky
/// one.
bool was_too_late_for_rule(const JudgedGuess& risky) {
  const auto [lower, upper] = guesses_by_rule(risky.before);
  return !safe_guess_by_rule(risky) || risky.guess == lower || risky.guess == upper;
}

std::string winning_rule(const JudgedGuess& risky, Pictures pictures) {
  const std::string how_to_count =
      pictures == Pictures::on
          ? "A # takes two answers to rule out, and a + only one. Count each # as three +"
          : "A number that fits every answer takes two answers to rule out, and any other only "
            "one. Count each number after \"If I have not lied\" three times and the rest once";
  const std::string when =
      was_too_late_for_rule(risky) ? "from the first turn on" : "on every turn";
  return how_to_count + ", and split that total in half " + when + ": that always wins.";
}

/// "your 5th guess, 42,". A bare 5 could be taken for a guess. No round has over 12 turns.
std::string name_guess(std::size_t turn, Number guess) {
  std::string ending = "th";
  if (turn == 1) ending = "st";
  if (turn == 2) ending = "nd";
  if (turn == 3) ending = "rd";
  return "your " + to_string(turn) + ending + " guess, " + to_string(guess) + ',';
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
  const std::string guess = name_guess(*last_risky + 1, risky.guess);
  const std::string figures =
      risk_in(risky, pictures, solver) + '\n' + better_guess_than(risky, pictures, solver);
  if (outcome == Outcome::lost)
    return "This loss was not just bad luck: " + guess + " gave up a certain win.\n" + figures +
           '\n' + winning_rule(risky, pictures);

  const bool was_the_hit = *last_risky + 1 == guesses.size();
  if (was_the_hit)
    return "You won with luck: " + guess + " was right, but a miss could have lost.\n" + figures;
  return "You won with luck: " + guess + " gave up a certain win.\n" + figures +
         (luck ? "\nAnd " + *luck + '.' : "");
}

}  // namespace

std::string liar_closing(const std::vector<JudgedGuess>& guesses, Outcome outcome, Page page,
                         LieSolver& solver) {
  // A mark stays with the word before it, as in "41 +".
  return wrap_keeping_whole({" #", " +"}, earned_or_not(guesses, outcome, page.pictures, solver),
                            page.width);
}

}  // namespace number_guesser
