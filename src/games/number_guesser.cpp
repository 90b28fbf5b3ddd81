#include "number_guesser/number_guesser.hpp"

#include <algorithm>

#include "io/layout.hpp"
#include "io/numerals.hpp"
#include "io/require.hpp"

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

}  // namespace

Number NumberGuesser::draw(Range range) {
  require(range.size() > 0, "cannot draw from an empty range");
  // std::uniform_int_distribution differs between standard libraries, so we do its job.
  // A bare % would favour the low remainders, so the 2^64 mod span outputs that tip the balance are
  // thrown away and drawn again, which is called rejection sampling.
  const auto span = static_cast<std::uint64_t>(range.size());
  const std::uint64_t surplus = (0 - span) % span;  // Unsigned 0 - span wraps to 2^64 - span.
  std::uint64_t output = rng_();
  while (output < surplus) output = rng_();
  return range.low + static_cast<Number>(output % span);
}

std::optional<std::string> NumberGuesser::plain_integer(std::string_view text) {
  return plain_digits(text);
}

std::variant<Number, InputError> NumberGuesser::parse_guess(std::string_view text, Range range) {
  const std::optional<Number> number = read_integer(text);
  if (number && range.contains(*number)) return *number;
  if (plain_integer(text)) return InputError::out_of_range;  // Perhaps even beyond a Number.
  return tidy(text).empty() ? InputError::blank : InputError::not_integer;
}

std::optional<Number> NumberGuesser::accept_number(Console& console, std::string_view text,
                                                   Range range) {
  const auto parsed = parse_guess(text, range);
  if (std::holds_alternative<Number>(parsed)) return std::get<Number>(parsed);
  switch (std::get<InputError>(parsed)) {
    case InputError::blank: break;
    case InputError::not_integer:
      console.say("Sorry, that is not a valid integer.  Try again.");
      break;
    case InputError::out_of_range:
      console.say(out_of_range_reply(*plain_integer(text), range));
      break;
  }
  return std::nullopt;
}

std::string NumberGuesser::render_line(int guess, int secret, LineStyle style) {
  require(classic_range.contains(guess) && classic_range.contains(secret),
          "a line shows only a guess and a secret from 1 to 80");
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

}  // namespace number_guesser
