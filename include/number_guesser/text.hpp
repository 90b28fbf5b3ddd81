// Pure: makes outside text comparable or safe to show, and words our own.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "number_guesser/rules.hpp"

namespace number_guesser {

inline constexpr int page_width = 80;

/// `text` without the characters at either end that `is_padding` accepts.
[[nodiscard]] std::string_view trim(std::string_view text, auto is_padding) {
  while (!text.empty() && is_padding(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_padding(text.back())) text.remove_suffix(1);
  return text;
}

/// UTF-8 as lower-case ASCII. Look-alikes and the digits of other scripts become what they stand
/// for, invisible marks go, and the rest becomes `*`, which is in none of our words or numbers.
[[nodiscard]] std::string to_ascii(std::string_view text);

/// `to_ascii`, trimmed.
[[nodiscard]] std::string tidy(std::string_view text);

/// `text` with `?` for each control character and each byte that is not UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

/// "1 guess", "2 guesses".
[[nodiscard]] std::string count_of(Number count, std::string_view one, std::string_view many);

/// "between 1 and 80".
[[nodiscard]] std::string between(Range range);

/// To the nearest, but "<1%" and ">99%" where "0%" and "100%" would be untrue.
/// `whole` is at least 1.
[[nodiscard]] std::string percent(Number part, Number whole);

[[nodiscard]] std::string align_left(std::string text, std::size_t width);
[[nodiscard]] std::string align_right(const std::string& text, std::size_t width);

enum class Colour { off, on };

/// Off is for screen readers: words alone, with no lines, bars or charts.
enum class Pictures { off, on };

/// The values are ANSI graphic rendition codes.
enum class Tone { heading = 1, dim = 2, bad = 31, good = 32, high = 35, low = 36 };

[[nodiscard]] std::string paint(std::string_view text, Tone tone, Colour colour);

}  // namespace number_guesser
