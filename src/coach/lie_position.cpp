#include "coach/lie_position.hpp"

namespace number_guesser {

LiePosition::LiePosition(Number highest)
    : fits_(static_cast<std::size_t>(highest), Fit::every_answer) {}

LiePosition LiePosition::after(Clue clue) const {
  LiePosition next = *this;
  Number number = 0;
  for (Fit& fit : next.fits_) {
    ++number;
    if (number == clue.guess)
      fit = Fit::ruled_out;  // Nobody lies about a hit.
    else if (side_of(clue.guess, number) != clue.said)
      fit = fit == Fit::every_answer ? Fit::all_but_one : Fit::ruled_out;
  }
  return next;
}

Fit LiePosition::fit_of(Number number) const {
  return fits_.at(static_cast<std::size_t>(number - 1));
}

std::vector<Number> LiePosition::numbers_that_fit(Fit fit) const {
  std::vector<Number> numbers;
  for (Number number = 1; number <= highest(); ++number)
    if (fit_of(number) == fit) numbers.push_back(number);
  return numbers;
}

std::vector<Number> LiePosition::possible() const {
  std::vector<Number> numbers;
  for (Number number = 1; number <= highest(); ++number)
    if (fit_of(number) != Fit::ruled_out) numbers.push_back(number);
  return numbers;
}

std::optional<std::size_t> find_lie(std::span<const Clue> clues, Number secret) {
  for (std::size_t index = 0; index < clues.size(); ++index)
    if (clues[index].said != side_of(clues[index].guess, secret)) return index;
  return std::nullopt;
}

}  // namespace number_guesser
