// Pure: whole numbers as people type them, and as spreadsheets save them.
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

/// Reads "4", "4.0", "4,00", "8,00e+01", "1 000" and "1.000,00" from a tidied cell.
/// "1.000" may be one or a thousand, so it is refused.
[[nodiscard]] std::optional<Number> read_sheet_number(std::string_view cell);

constexpr bool is_digit(char character) { return character >= '0' && character <= '9'; }

/// Also true of no text at all.
[[nodiscard]] bool is_digits(std::string_view text);

/// Whether `text` is digits with `mark` before each group of three, as in "12,345,678".
[[nodiscard]] bool is_grouped(std::string_view text, char mark);

}  // namespace number_guesser
