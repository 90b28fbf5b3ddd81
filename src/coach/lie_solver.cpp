#include "coach/lie_solver.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace number_guesser {
namespace {

int count_in(Blocks blocks) { return blocks.left + blocks.middle + blocks.right; }

Blocks blocks_of(const LiePosition& position) {
  Blocks blocks;
  for (const Number number : position.possible()) {
    if (position.fit_of(number) == Fit::every_answer)
      ++blocks.middle;
    else if (blocks.middle == 0)
      ++blocks.left;
    else
      ++blocks.right;
  }
  return blocks;
}

/// After "too LOW" for a guess with `below` possible numbers under it. Of those, each `+` is ruled
/// out and each `#` becomes a `+`; the guess goes, and the numbers above it stay as they are.
Blocks after_too_low(Blocks blocks, int below) {
  const auto [left, middle, right] = blocks;
  if (below < left) return {left - below - 1, middle, right};
  if (below < left + middle) return {below - left, left + middle - below - 1, right};
  return {middle + count_in(blocks) - below - 1, 0, 0};
}

/// "Too HIGH" is "too LOW" in a mirror, and a mirror changes nothing about how hard a position is.
Blocks after_too_high(Blocks blocks, int below) {
  return after_too_low({blocks.right, blocks.middle, blocks.left}, count_in(blocks) - below - 1);
}

}  // namespace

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

int LieSolver::guesses_needed(const LiePosition& position) { return solve(blocks_of(position)); }

int LieSolver::guesses_needed_with(const LiePosition& position, Number guess) {
  return 1 + std::max(guesses_needed(position.after({guess, Side::low})),
                      guesses_needed(position.after({guess, Side::high})));
}

std::vector<Number> LieSolver::safe_guesses(const LiePosition& position, Number attempts) {
  std::vector<Number> safe;
  for (Number guess = 1; guess <= position.highest(); ++guess)
    if (guesses_needed_with(position, guess) <= attempts) safe.push_back(guess);
  return safe;
}

Number LieSolver::best_guess(const LiePosition& position) {
  const int fewest = guesses_needed(position);
  std::vector<Number> best;
  for (const Number guess : position.possible())
    if (guesses_needed_with(position, guess) == fewest) best.push_back(guess);
  return best.at((best.size() - 1) / 2);
}

int LieSolver::solve(Blocks blocks) {
  const int count = count_in(blocks);
  if (count == 0) return 0;
  std::size_t index = 0;
  for (const int size : {blocks.left, blocks.middle, blocks.right})
    index = index * block_sizes + static_cast<std::size_t>(size);
  if (known_[index] != 0) return known_[index];

  // A higher guess can only make "too LOW" easier to finish and "too HIGH" harder. The best guess
  // is where the two cross, so the search for it is itself a binary search.
  int fewest = count;
  int first = 0;
  int last = count - 1;
  while (first <= last) {
    const int below = (first + last) / 2;
    const int if_low = solve(after_too_low(blocks, below));
    const int if_high = solve(after_too_high(blocks, below));
    fewest = std::min(fewest, 1 + std::max(if_low, if_high));
    if (if_low == if_high) break;
    if (if_low > if_high)
      first = below + 1;
    else
      last = below - 1;
  }
  known_[index] = static_cast<std::uint8_t>(fewest);
  return fewest;
}

}  // namespace number_guesser
