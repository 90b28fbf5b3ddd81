// The custom game: any range, an attempt limit and a coach.
#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

#include "coach/halving_review.hpp"
#include "games/dialogue.hpp"
#include "games/game.hpp"
#include "io/numerals.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

constexpr Number default_attempts = 4;

/// Whether a flag has set one of the numbers that a difficulty would set.
bool has_own_numbers(const Options& options) {
  return options.known.lowest || options.known.highest || options.attempts;
}

void check_custom_flags(Options& options) {
  if (options.difficulty && has_own_numbers(options))
    throw UsageError(
        "--difficulty sets the range and the attempts, so it cannot go with --min, "
        "--max or --attempts");
  const KnownNumbers& known = options.known;
  const Range range =
      options.difficulty ? custom_rules(*options.difficulty, options.hint).range : known.range();
  check_not_empty(range);
  if (known.secret && !range.contains(*known.secret))
    throw UsageError("--secret " + std::to_string(*known.secret) + " is not " + between(range));
}

/// Only a person at a terminal gets the advice, since scripts know the reason as it stands.
void refuse_with_advice(Console& console, std::string reason, std::string_view advice) {
  if (console.is_at_terminal()) reason += '\n' + std::string(advice);
  console.refuse(reason);
}

/// Whether `range` will do. If not, the player is told why.
bool accept_range(Console& console, Range range, const Options& options) {
  if (range.size() == 0) {
    const std::string fault = "Sorry, but the highest (" + std::to_string(range.high) +
                              ") cannot be below the lowest (" + std::to_string(range.low) + ").";
    refuse_with_advice(console, two_sentences(fault, "Try again."), "To start again, type custom.");
    return false;
  }
  if (options.known.secret && !range.contains(*options.known.secret)) {
    console.refuse("Sorry, but the range must include the number given with --secret. Try again.");
    return false;
  }
  return true;
}

/// Whether the player's pick of a preset will do. If not, the player is told why.
bool accept_preset(Console& console, Difficulty preset, const Options& options) {
  if (!has_own_numbers(options))
    return accept_range(console, custom_rules(preset, options.hint).range, options);
  console.refuse("Sorry, but a difficulty sets all the numbers, and some are set. Type a number.");
  return false;
}

/// Such as "1 100", "1-100" or "1 to 100": it has digits, but is not one number.
bool may_be_whole_range(std::string_view text) {
  return std::any_of(text.begin(), text.end(), is_digit) && !plain_digits(text);
}

/// The lowest number, if `text` is one that will do. If not, the player is told why.
std::optional<Number> accept_lowest(Console& console, std::string_view text,
                                    const Options& options) {
  if (!options.known.highest && may_be_whole_range(text)) {
    refuse_with_advice(console, std::string(not_an_integer),
                       "Type only the lowest number. The highest is asked next.");
    return std::nullopt;
  }
  const std::optional<Number> low = accept_number(console, text, widest_range);
  if (low && accept_range(console, {*low, options.known.range().high}, options)) return low;
  return std::nullopt;
}

Rules rules_for_range(Range range, const Options& options) {
  return {.feedback = Feedback::coach,
          .range = range,
          .attempts = options.attempts.value_or(default_attempts),
          .hint = options.hint};
}

/// Asks for what the flags have left open; nothing if the player leaves.
std::optional<Rules> settle_rules(Console& console, const Options& options) {
  if (options.difficulty) return custom_rules(*options.difficulty, options.hint);
  KnownNumbers known = options.known;
  if (known.lowest && known.highest) return rules_for_range(known.range(), options);

  console.say("Choose the range for my number.");
  if (!has_own_numbers(options))
    console.say("Or type easy (1 to 25), medium (1 to 100) or hard (1 to 1000).");
  console.mention_commands();
  while (!known.lowest) {
    const auto text = console.ask("Lowest number: ");
    if (!text) return std::nullopt;
    if (const std::optional<Difficulty> preset = difficulty_named(*text)) {
      if (accept_preset(console, *preset, options)) return custom_rules(*preset, options.hint);
    } else {
      known.lowest = accept_lowest(console, *text, options);
    }
  }
  while (!known.highest) {
    const auto high = ask_number(console, "Highest number: ", widest_range);
    if (!high) return std::nullopt;
    if (accept_range(console, {*known.lowest, *high}, options)) known.highest = high;
  }
  return rules_for_range(known.range(), options);
}

void offer_enough_attempts(Console& console, const Rules& rules) {
  const Number enough = attempts_for_certainty(rules.range.size(), rules.hint);
  if (rules.attempts >= enough) return;
  console.say("For ", enough, " attempts, type this line:");
  console.say("  custom --min ", rules.range.low, " --max ", rules.range.high, " --attempts ",
              enough, rules.hint == Hint::none ? " --no-hint" : "");
}

bool is_cheat(std::string_view text, Range range) {
  return text == "reveal" || (!range.contains(-1) && plain_digits(text) == "-1");
}

/// Asks until there is a guess that counts; nothing if the player leaves.
std::optional<Number> ask_new_guess(Console& console, CustomRound& round) {
  while (const auto text = console.ask(prompt_with(round.attempts - std::ssize(round.guesses)))) {
    if (is_cheat(*text, round.range)) {
      console.say("The number is ", round.secret, '.');
      round.secrecy = Secrecy::revealed;
    } else if (const auto guess = accept_number(console, *text, round.range)) {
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

Result play_custom_round(Console& console, const Rules& rules, Number secret, Turn turn) {
  CustomRound round{rules.range, rules.attempts.value(), rules.hint, secret};
  announce_attempts(console, round.range, round.attempts);
  console.say(describe_odds(round.range, round.attempts, round.hint));
  if (console.is_at_terminal()) offer_enough_attempts(console, rules);
  console.mention_commands();

  const Outcome outcome = take_custom_guesses(console, round);
  Result result{rules, outcome, std::ssize(round.guesses), round.secrecy};
  conclude(console, result, secret);
  if (outcome != Outcome::quit) {
    const std::string review = review_round(round, page_of(console), key_for(turn));
    show_review(console, {'\n' + review, outcome, secret});
  }
  return result;
}

std::optional<Game> start_custom(const Launch& with) {
  const auto rules = settle_rules(with.console, with.options);
  if (!rules) return std::nullopt;
  const auto play = [with, rules = *rules](Turn turn) {
    const std::optional<Number> fixed_secret = secret_for(turn, with.options);
    const Number secret = fixed_secret ? *fixed_secret : with.guesser.draw(rules.range);
    const Result result = play_custom_round(with.console, rules, secret, turn);
    return RoundEnd{result.outcome, result};
  };
  return Game{play};
}

}  // namespace

const GameRow custom_game{
    .name = "custom",
    .summary = "Your own range, limited attempts, and a coach that knows the odds",
    .rules =
        "Guess my number before your attempts run out. I say too LOW or too HIGH. Try the middle "
        "of what is still possible.\n"
        "Unless you started with --no-hint, I add \"within 1\" when you are next to it, so a miss "
        "without those words rules out the neighbour too.\n"
        "Easy is 1 to 25 in 6 attempts, medium 1 to 100 in 7, and hard 1 to 1000 in 9 (10 with "
        "--no-hint).\n"
        "To cheat, type reveal (or -1, if that is outside the range).",
    .flags = {Flag::secret, Flag::min, Flag::max, Flag::attempts, Flag::difficulty, Flag::no_hint,
              Flag::seed},
    .check_flags = check_custom_flags,
    .start = start_custom};

}  // namespace number_guesser
