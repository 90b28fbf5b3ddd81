#include "games/custom.hpp"

#include <algorithm>

#include "games/guessing.hpp"
#include "number_guesser/coach.hpp"
#include "number_guesser/review.hpp"

namespace number_guesser {
namespace {

struct CustomRound {
  Range range;
  Number attempts = 0;
  Number secret = 0;
  std::vector<Number> guesses = {};
  Secrecy secrecy = Secrecy::kept;
};

std::optional<Rules> settle_rules(Console& console, const CustomChoices& choices) {
  if (choices.difficulty) return custom_rules(*choices.difficulty);
  const auto range = ask_range(console, choices.known);
  if (!range) return std::nullopt;
  return Rules{Feedback::coach, *range, choices.attempts.value_or(default_attempts)};
}

bool is_cheat(std::string_view text, Range range) {
  return text == "reveal" || (!range.contains(-1) && NumberGuesser::plain_integer(text) == "-1");
}

/// Asks until there is a guess that counts; nothing if the player leaves.
std::optional<Number> ask_new_guess(Console& console, CustomRound& round) {
  while (const auto text = console.ask(prompt_with(round.attempts - std::ssize(round.guesses)))) {
    if (is_cheat(*text, round.range)) {
      console.say("The number is ", round.secret, '.');
      round.secrecy = Secrecy::revealed;
    } else if (const auto guess = NumberGuesser::accept_number(console, *text, round.range)) {
      if (std::count(round.guesses.begin(), round.guesses.end(), *guess) == 0) return guess;
      console.say("You already tried ", *guess, ", so that costs no attempt. Try another.");
    }
  }
  return std::nullopt;
}

Outcome take_custom_guesses(Console& console, CustomRound& round) {
  while (std::ssize(round.guesses) < round.attempts) {
    const auto guess = ask_new_guess(console, round);
    if (!guess) return Outcome::quit;
    round.guesses.push_back(*guess);
    const Answer answer = answer_to(*guess, round.secret);
    if (answer == Answer::correct) return Outcome::won;
    const bool close = answer == Answer::low_by_one || answer == Answer::high_by_one;
    console.say(you_are_too(console, side_of(*guess, round.secret)),
                close ? ", but within 1!" : ".");
  }
  return Outcome::lost;
}

}  // namespace

std::optional<Game> start_custom(Console& console, NumberGuesser& guesser,
                                 const CustomChoices& choices) {
  const auto rules = settle_rules(console, choices);
  if (!rules) return std::nullopt;
  return [&console, &guesser, rules = *rules, first_secret = choices.known.secret](Turn turn) {
    const auto fixed_secret = turn == Turn::first ? first_secret : std::nullopt;
    const Number secret = fixed_secret ? *fixed_secret : guesser.draw(rules.range);
    const Result result = play_custom_round(console, rules, secret);
    return RoundEnd{result.outcome, result};
  };
}

Result play_custom_round(Console& console, const Rules& rules, Number secret) {
  CustomRound round{rules.range, rules.attempts.value(), secret};
  announce_attempts(console, round.range, round.attempts);
  console.say(describe_odds(round.range, round.attempts));
  console.mention_commands();

  const Outcome outcome = take_custom_guesses(console, round);
  const Result result{rules, outcome, std::ssize(round.guesses), round.secrecy};
  conclude(console, result, secret);
  if (outcome != Outcome::quit)
    console.say('\n',
                review_round(round.range, round.attempts, secret, round.guesses, round.secrecy),
                '\n');
  return result;
}

}  // namespace number_guesser
