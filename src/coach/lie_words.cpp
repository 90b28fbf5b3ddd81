#include "coach/lie_words.hpp"

#include <algorithm>

#include "io/layout.hpp"

namespace number_guesser {
namespace {

char mark_for(Fit fit) {
  switch (fit) {
    case Fit::every_answer: return '#';
    case Fit::all_but_one: return '+';
    case Fit::ruled_out: break;
  }
  return '.';
}

/// There are no more `columns` than numbers.
std::string render_part(const LiePosition& position, Range numbers, Number columns) {
  std::string text;
  for (Number column = 0; column < columns; ++column) {
    const Number first = numbers.low + column * numbers.size() / columns;
    const Number end = numbers.low + (column + 1) * numbers.size() / columns;
    Fit best = Fit::ruled_out;
    for (Number number = first; number < end; ++number)
      best = std::min(best, position.fit_of(number));
    text += mark_for(best);
  }
  return text;
}

}  // namespace

std::string render_position(const LiePosition& position, Number guess, std::size_t width) {
  const Range below{1, guess - 1};
  const Range above{guess + 1, classic_range.high};
  const Number others = below.size() + above.size();
  const Number columns = std::clamp<Number>(static_cast<Number>(width) - 1, 2, others);
  // Each side gets its share, and at least one column if it has a number at all.
  Number columns_below = below.size() * columns / others;
  if (below.size() > 0 && columns_below == 0) columns_below = 1;
  return render_part(position, below, columns_below) + '|' +
         render_part(position, above, columns - columns_below);
}

std::string describe_position(const LiePosition& position, std::size_t width) {
  const std::vector<Number> if_honest = position.numbers_that_fit(Fit::every_answer);
  const std::string if_lied = as_runs(position.numbers_that_fit(Fit::all_but_one)) + '.';
  if (if_honest.empty()) return wrap("I must have lied, and cannot again: " + if_lied, width);
  return wrap(two_sentences("If I have not lied: " + as_runs(if_honest) + '.',
                            "If I have: " + if_lied, width),
              width);
}

std::string as_runs(std::span<const Number> numbers) {
  std::string text;
  while (!numbers.empty()) {
    std::size_t length = 1;
    while (length < numbers.size() && numbers[length] == numbers[length - 1] + 1) ++length;
    if (!text.empty()) text += ", ";
    text += std::to_string(numbers.front());
    if (length > 1) text += ".." + std::to_string(numbers[length - 1]);
    numbers = numbers.subspan(length);
  }
  return text.empty() ? "none" : text;
}

std::string name_answer(std::span<const Clue> clues, std::size_t index) {
  return "answer " + std::to_string(index + 1) + ", about " + std::to_string(clues[index].guess);
}

}  // namespace number_guesser
