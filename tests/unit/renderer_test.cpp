#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"

namespace number_guesser {
namespace {

std::string column_by_column(int guess, int secret, LineStyle style) {
  std::string line;
  for (int number = 1; number <= 80; ++number) {
    const char filler = (number < guess) != (number < secret) ? style.gap : style.background;
    const char guess_or_filler = number == guess ? '|' : filler;
    line += number == secret ? '^' : guess_or_filler;
  }
  return line.substr(0, line.find_last_not_of(' ') + 1);
}

bool fits_in_order(int guess, int secret, int width) {
  const std::string line = NumberGuesser::render_line(guess, secret, {.width = width});
  return std::ssize(line) <= width && line.back() != ' ' && has(line, "|") && has(line, "^") &&
         (line.find('|') < line.find('^')) == (guess < secret);
}

}  // namespace

TEST_CASE("a visible background runs to column 80") {
  CHECK(NumberGuesser::render_line(40, 4, {'_', '='}) ==
        "___^" + std::string(35, '=') + '|' + std::string(40, '_'));
}

TEST_CASE("every guess and secret has one column per number") {
  for (const LineStyle style : {LineStyle{}, {'_', '='}, {'.', ' '}, {' ', '-', 200}})
    for (int guess = 1; guess <= 80; ++guess)
      for (int secret = 1; secret <= 80; ++secret)
        REQUIRE(NumberGuesser::render_line(guess, secret, style) ==
                column_by_column(guess, secret, style));
}

TEST_CASE("a scaled line fits, with both markers in order") {
  for (int width = 2; width < 80; ++width) {
    int faults = 0;
    for (int guess = 1; guess <= 80; ++guess)
      for (int secret = 1; secret <= 80; ++secret)
        if (guess != secret && !fits_in_order(guess, secret, width)) ++faults;
    CAPTURE(width);
    CHECK(faults == 0);
    CHECK(std::ssize(NumberGuesser::render_line(1, 80, {.width = width})) == width);
  }
}

}  // namespace number_guesser
