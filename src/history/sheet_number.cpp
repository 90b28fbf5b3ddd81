#include "history/sheet_number.hpp"

#include <algorithm>
#include <string>

#include "io/numerals.hpp"

namespace number_guesser {
namespace {

constexpr Range sane_exponents{-30, 30};

bool is_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

/// `digits` times ten to the `exponent`, if that is whole. Done on the text, it cannot round.
std::optional<Number> shifted(std::string digits, Number exponent) {
  if (!is_digits(digits)) return std::nullopt;
  for (; exponent > 0; --exponent) digits += '0';
  for (; exponent < 0 && !digits.empty(); ++exponent) {
    if (digits.back() != '0') return std::nullopt;
    digits.pop_back();
  }
  return digits.empty() ? 0 : read_integer(digits);
}

/// The last dot or comma, unless it groups thousands; the end of `text` if there are no decimals.
std::size_t decimal_point_in(std::string_view text, Comma comma) {
  if (comma == Comma::groups_thousands && is_grouped(text, ',')) return text.size();
  const std::size_t last = text.find_last_of(".,");
  const bool stands_once = last != std::string_view::npos && text.find(text[last]) == last;
  return stands_once ? last : text.size();
}

std::optional<Number> read_formatted(std::string_view cell, Comma comma) {
  if (cell.ends_with(".000") && is_digits(cell.substr(0, cell.size() - 4))) return std::nullopt;
  std::optional<Number> exponent = 0;
  if (const std::size_t e = cell.find('e'); e != std::string_view::npos) {
    exponent = read_integer(cell.substr(e + 1));
    cell = cell.substr(0, e);
    comma = Comma::marks_decimals;  // Nobody groups thousands before an exponent.
  }
  if (!exponent || !sane_exponents.contains(*exponent)) return std::nullopt;

  const std::size_t point = decimal_point_in(cell, comma);
  const std::string_view decimals = cell.substr(std::min(point + 1, cell.size()));
  std::string digits(cell.substr(0, point));
  for (const char mark : {',', '.', ' '})
    if (is_grouped(digits, mark)) std::erase(digits, mark);
  digits += decimals;
  return shifted(std::move(digits), *exponent - std::ssize(decimals));
}

}  // namespace

std::optional<Number> read_sheet_number(std::string_view cell, Comma comma) {
  if (is_digits(cell)) return read_integer(cell);  // As we write it.
  const bool negative = cell.starts_with('-');
  if (negative || cell.starts_with('+')) cell.remove_prefix(1);
  const auto size = is_digits(cell) ? read_integer(cell) : read_formatted(cell, comma);
  if (!size) return std::nullopt;
  return negative ? -*size : *size;
}

}  // namespace number_guesser
