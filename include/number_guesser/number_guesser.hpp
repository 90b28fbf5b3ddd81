// The classic game: its round, the RNG, the validator and the guess line.
// A function throws std::invalid_argument if it cannot use an argument.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <variant>

#include "number_guesser/console.hpp"
#include "number_guesser/rules.hpp"

namespace number_guesser {

enum class InputError { blank, not_integer, out_of_range };

struct LineStyle {
  char background = ' ';
  char gap = '-';
  int width = page_width;  ///< Below 80 the line is scaled to fit.
};

class NumberGuesser {
 public:
  explicit NumberGuesser(std::uint64_t seed) : rng_(seed) {}

  /// Plays until the secret is found or the player leaves. Unless it is fixed, the secret is drawn.
  [[nodiscard]] Result play_classic_round(Console& console, std::optional<Number> fixed_secret = {},
                                          LineStyle style = {});

  /// An evenly drawn number from a range that is not empty.
  /// A seed gives the same draws on every platform.
  [[nodiscard]] Number draw(Range range);

  /// The number that `text` spells, or why it is not one in `range`.
  /// A variant holds one or the other, so no caller can mistake an error for a number.
  [[nodiscard]] static std::variant<Number, InputError> parse_guess(std::string_view text,
                                                                    Range range);

  /// `|` in the guess's column, `^` in the secret's, and the gap between them filled.
  /// Both are from 1 to 80; if they are equal only `^` shows.
  [[nodiscard]] static std::string render_line(int guess, int secret, LineStyle style = {});

 private:
  std::mt19937_64 rng_;
};

}  // namespace number_guesser
