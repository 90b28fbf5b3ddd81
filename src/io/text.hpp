// Pure: makes outside text comparable or safe to show.
#pragma once

#include <string>
#include <string_view>

namespace number_guesser {

/// `text` without the characters at either end that `is_padding` accepts.
[[nodiscard]] std::string_view trim(std::string_view text, auto is_padding) {
  while (!text.empty() && is_padding(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_padding(text.back())) text.remove_suffix(1);
  return text;
}

/// UTF-8 as lower-case ASCII. Look-alikes and the digits of other scripts become what they stand
/// for, invisible marks go, and the rest becomes `*`, which is in none of our words or numbers.
[[nodiscard]] std::string to_ascii(std::string_view text);

/// For text that has been through `to_ascii`, and so has no capitals.
constexpr bool is_letter(char character) { return character >= 'a' && character <= 'z'; }

/// `to_ascii`, trimmed.
[[nodiscard]] std::string tidy(std::string_view text);

/// `text` with `?` for each control character and each byte that is not UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace number_guesser
