// Pure: whole numbers as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "number_guesser/rules.hpp"

namespace number_guesser {

/// The integer that `text` spells, however long, in plain digits: " +1,000" gives "1000".
[[nodiscard]] std::optional<std::string> plain_digits(std::string_view text);

/// The integer that `text` spells, if it is one and a `Number` can hold it.
[[nodiscard]] std::optional<Number> read_integer(std::string_view text);

/// Only digits, perhaps after a minus sign, with nothing around them.
[[nodiscard]] std::optional<Number> from_digits(std::string_view digits);

constexpr bool is_digit(char character) { return character >= '0' && character <= '9'; }

constexpr bool starts_with_digit(std::string_view text) {
  return !text.empty() && is_digit(text.front());
}

/// Also true of no text at all.
[[nodiscard]] bool is_digits(std::string_view text);

/// Whether `text` is digits with `mark` before each group of three, as in "12,345,678".
[[nodiscard]] bool is_grouped(std::string_view text, char mark);

}  // namespace number_guesser
