// The classic game: its round, the RNG, the validator and the line.
// Start reading at `start_classic`, which gives main.cpp's loop its rounds.
#include "number_guesser/number_guesser.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "games/dialogue.hpp"
#include "games/game.hpp"
#include "io/numerals.hpp"
#include "io/text.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

/// Where `number` falls on a line of `width` columns, counted from 0.
std::size_t column_of(int number, std::size_t width) {
  constexpr auto steps = static_cast<std::size_t>(classic_range.size() - 1);
  return static_cast<std::size_t>(number - 1) * (width - 1) / steps;
}

std::string out_of_range_reply(const std::string& digits, Range range) {
  const std::string cause = "Sorry, but " + digits + " is not a number " + between(range) + '.';
  // Scripts know the classic game's reply as one line, however long the number.
  return range == classic_range ? cause + " Try again." : two_sentences(cause, "Try again.");
}

void answer_miss_with_line(Console& console, Number guess, Number secret, LineStyle style) {
  const std::string answer = you_are_too(console, side_of(guess, secret));
  if (console.pictures() == Pictures::off) {
    console.say(answer, '.');
    return;
  }
  style.width = std::min(style.width, console.width());
  console.say(answer, ":\n",
              NumberGuesser::render_line(static_cast<int>(guess), static_cast<int>(secret), style));
}

std::optional<Game> start_classic(const Launch& with) {
  // A lambda keeps what it names in brackets, so it can play a round after this function returns.
  const auto play = [with](Turn turn) {
    const Result result = with.guesser.play_classic_round(
        with.console, secret_for(turn, with.options), with.options.line_style);
    return RoundEnd{result.outcome, result};
  };
  return Game{play};
}

}  // namespace

Result NumberGuesser::play_classic_round(Console& console, std::optional<Number> fixed_secret,
                                         LineStyle style) {
  const Number secret = fixed_secret ? *fixed_secret : draw(classic_range);
  if (!classic_range.contains(secret))
    throw std::invalid_argument("the secret is not from 1 to 80");
  console.say("I'm thinking of a number ", between(classic_range), ". Can you guess what it is?");
  console.mention_commands();

  Result result{Rules{}, Outcome::quit};
  while (const auto guess = ask_number(console, "Pick a number: ", classic_range)) {
    ++result.score;
    if (*guess == secret) {
      result.outcome = Outcome::won;
      break;
    }
    answer_miss_with_line(console, *guess, secret, style);
  }
  conclude(console, result, secret);
  return result;
}

std::optional<Number> ask_number(Console& console, std::string_view prompt, Range range) {
  while (const auto text = console.ask(prompt))
    if (const auto number = accept_number(console, *text, range)) return number;
  return std::nullopt;
}

std::optional<Number> accept_number(Console& console, std::string_view text, Range range) {
  const auto parsed = NumberGuesser::parse_guess(text, range);
  if (std::holds_alternative<Number>(parsed)) return std::get<Number>(parsed);
  switch (std::get<InputError>(parsed)) {
    case InputError::blank: break;  // The prompt just comes again.
    case InputError::not_integer: console.refuse(not_an_integer); break;
    case InputError::out_of_range:
      console.refuse(out_of_range_reply(*plain_digits(text), range));
      break;
  }
  return std::nullopt;
}

std::string you_are_too(const Console& console, Side side) {
  const Tone tone = side == Side::low ? Tone::low : Tone::high;
  return "You are too " + console.paint(name_of(side), tone);
}

void conclude(Console& console, const Result& result, Number secret) {
  if (is_passed_over(console, result.score)) return;
  switch (result.outcome) {
    case Outcome::won:
      console.say(console.paint("CORRECT!", Tone::good), "  You guessed it.");
      console.say("That took ", count_of(result.score, "guess.", "guesses."));
      break;
    case Outcome::lost: console.say("Out of attempts. The number was ", secret, '.'); break;
    case Outcome::quit: console.say("The number was ", secret, '.'); break;
  }
}

Number NumberGuesser::draw(Range range) {
  const auto span = static_cast<std::uint64_t>(range.size());
  if (span == 0) throw std::invalid_argument("cannot draw from an empty range");
  // std::uniform_int_distribution differs between standard libraries, so we do its job.
  // A bare % is unfair: with outputs from 0 to 9 and a span of 4, the remainders 0 and 1 would come
  // up three times each, and 2 and 3 only twice. So the surplus, there 2 outputs, is drawn again.
  const std::uint64_t surplus = (0 - span) % span;  // Unsigned 0 - span wraps to 2^64 - span.
  std::uint64_t output = rng_();
  while (output < surplus) output = rng_();
  return range.low + static_cast<Number>(output % span);
}

std::variant<Number, InputError> NumberGuesser::parse_guess(std::string_view text, Range range) {
  const std::optional<Number> number = read_integer(text);
  if (number && range.contains(*number)) return *number;
  if (plain_digits(text)) return InputError::out_of_range;  // Even with 30 digits.
  return tidy(text).empty() ? InputError::blank : InputError::not_integer;
}

std::string NumberGuesser::render_line(int guess, int secret, LineStyle style) {
  if (!classic_range.contains(guess) || !classic_range.contains(secret))
    throw std::invalid_argument("a line shows only a guess and a secret from 1 to 80");
  const auto width =
      static_cast<std::size_t>(std::clamp<Number>(style.width, 2, classic_range.size()));
  const std::size_t left = column_of(std::min(guess, secret), width);
  std::size_t right = column_of(std::max(guess, secret), width);
  // Scaling must not merge the markers. There is room: only 80 reaches the last column.
  if (guess != secret && right == left) ++right;

  std::string line(style.background == ' ' ? right + 1 : width, style.background);
  std::fill(&line[left], &line[right], style.gap);
  line[guess < secret ? left : right] = '|';
  line[guess < secret ? right : left] = '^';
  return line;
}

const GameRow classic_game{
    .name = "classic",
    .summary = "Find a number from 1 to 80, with a line to show the way (default)",
    .rules =
        "Guess my number, from 1 to 80. After a miss I say too LOW or too HIGH. Unless pictures "
        "are off, I also draw a line: | is your guess and ^ is my number.",
    .flags = {Flag::secret, Flag::line_chars, Flag::seed},
    .secrets = classic_range,
    .start = start_classic};

}  // namespace number_guesser
