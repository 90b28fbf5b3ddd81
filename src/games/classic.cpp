#include "games/classic.hpp"

#include <algorithm>

#include "games/guessing.hpp"
#include "io/layout.hpp"

namespace number_guesser {

Game start_classic(Console& console, NumberGuesser& guesser, std::optional<Number> first_secret,
                   LineStyle style) {
  // A lambda keeps what it names in brackets, so it can play a round after this function returns.
  return [&console, &guesser, first_secret, style](Turn turn) {
    const Number secret = pick_secret(guesser, classic_range, first_secret, turn);
    const Result result = play_classic_round(console, Rules{}, secret, style);
    return RoundEnd{result.outcome, result};
  };
}

Result play_classic_round(Console& console, const Rules& rules, Number secret, LineStyle style) {
  say_wrapped(console,
              "I'm thinking of a number " + between(rules.range) + ". Can you guess what it is?");
  console.mention_commands();

  Result result{rules, Outcome::quit};
  while (const auto guess = ask_number(console, "Pick a number: ", rules.range)) {
    ++result.score;
    if (*guess == secret) {
      result.outcome = Outcome::won;
      break;
    }
    answer_with_line(console, *guess, secret, style);
  }
  conclude(console, result, secret);
  return result;
}

void answer_with_line(Console& console, Number guess, Number secret, LineStyle style) {
  const std::string answer = you_are_too(console, side_of(guess, secret));
  if (console.pictures() == Pictures::off) {
    console.say(answer, '.');
    return;
  }
  style.width = std::min(style.width, console.width());
  console.say(answer, ":\n",
              NumberGuesser::render_line(static_cast<int>(guess), static_cast<int>(secret), style));
}

}  // namespace number_guesser
