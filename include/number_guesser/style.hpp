// How text is shown: how wide, in what colour, and with or without pictures.
#pragma once

#include <string>
#include <string_view>

namespace number_guesser {

inline constexpr int page_width = 80;

enum class Colour { off, on };

/// Off is for screen readers: words alone, with no lines, bars or charts.
enum class Pictures { off, on };

/// The values are ANSI graphic rendition codes.
enum class Tone { heading = 1, dim = 2, bad = 31, good = 32, high = 35, low = 36 };

[[nodiscard]] inline std::string paint(std::string_view text, Tone tone, Colour colour) {
  if (colour == Colour::off) return std::string(text);
  return "\033[" + std::to_string(static_cast<int>(tone)) + 'm' + std::string(text) + "\033[0m";
}

}  // namespace number_guesser
