// The custom game: any range, an attempt limit and a coach.
#include <algorithm>

#include "coach/halving_review.hpp"
#include "games/dialogue.hpp"
#include "games/games.hpp"
#include "games/guessing.hpp"

namespace number_guesser {
namespace {

std::optional<Rules> settle_rules(Console& console, const CustomChoices& choices) {
  if (choices.difficulty) return custom_rules(*choices.difficulty, choices.hint);
  const bool has_numbers = choices.known.lowest || choices.known.highest || choices.attempts;
  const auto answer = ask_range_or_preset(console, choices.known,
                                          has_numbers ? Presets::refused : Presets::offered);
  if (!answer) return std::nullopt;
  if (const auto* preset = std::get_if<Difficulty>(&*answer))
    return custom_rules(*preset, choices.hint);
  return Rules{.feedback = Feedback::coach,
               .range = std::get<Range>(*answer),
               .attempts = choices.attempts.value_or(default_attempts),
               .hint = choices.hint};
}

void offer_enough_attempts(Console& console, const Rules& rules) {
  const Number enough = attempts_for_certainty(rules.range.size(), rules.hint);
  if (rules.attempts >= enough) return;
  console.say("For ", enough, " attempts, type this line:");
  console.say("  custom --min ", rules.range.low, " --max ", rules.range.high, " --attempts ",
              enough, rules.hint == Hint::none ? " --no-hint" : "");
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
    const Answer answer = answer_to(*guess, round.secret, round.hint);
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
    const std::optional<Number> fixed_secret = secret_for(turn, first_secret);
    const Number secret = fixed_secret ? *fixed_secret : guesser.draw(rules.range);
    open_custom_round(console, rules);
    if (console.is_at_terminal()) offer_enough_attempts(console, rules);
    const Result result = play_custom_round(console, rules, secret, turn);
    return RoundEnd{result.outcome, result};
  };
}

void open_custom_round(Console& console, const Rules& rules) {
  announce_attempts(console, rules.range, rules.attempts.value());
  console.say(describe_odds(rules.range, rules.attempts.value(), rules.hint));
}

Result play_custom_round(Console& console, const Rules& rules, Number secret, Turn turn) {
  CustomRound round{rules.range, rules.attempts.value(), rules.hint, secret};
  console.mention_commands();

  const Outcome outcome = take_custom_guesses(console, round);
  const Result result{rules, outcome, std::ssize(round.guesses), round.secrecy};
  conclude(console, result, secret);
  if (outcome != Outcome::quit)
    console.say('\n', review_round(round, page_of(console), key_for(turn)), '\n');
  return result;
}

}  // namespace number_guesser
