#include "games/guessing.hpp"

#include "io/layout.hpp"

namespace number_guesser {

Number pick_secret(NumberGuesser& guesser, Range range, std::optional<Number> first_secret,
                   Turn turn) {
  return first_secret && turn == Turn::first ? *first_secret : guesser.draw(range);
}

std::optional<Number> ask_number(Console& console, std::string_view prompt, Range range) {
  while (const auto text = console.ask(prompt))
    if (const auto number = NumberGuesser::accept_number(console, *text, range)) return number;
  return std::nullopt;
}

std::string prompt_with(Number attempts_left) {
  return "Pick a number (" + std::to_string(attempts_left) + " left): ";
}

void announce_attempts(Console& console, Range range, Number attempts) {
  say_wrapped(console, two_sentences("I'm thinking of a number " + between(range) + '.',
                                     "You have " + count_of(attempts, "attempt.", "attempts.")));
}

std::string you_are_too(const Console& console, Side side) {
  const Tone tone = side == Side::low ? Tone::low : Tone::high;
  return "You are too " + console.paint(name_of(side), tone);
}

void conclude(Console& console, const Result& result, Number secret) {
  switch (result.outcome) {
    case Outcome::won:
      console.say(console.paint("CORRECT!", Tone::good), "  You guessed it.");
      console.say("That took ", count_of(result.score, "guess.", "guesses."));
      break;
    case Outcome::lost: console.say("Out of attempts. The number was ", secret, '.'); break;
    case Outcome::quit: console.say("The number was ", secret, '.'); break;
  }
}

}  // namespace number_guesser
