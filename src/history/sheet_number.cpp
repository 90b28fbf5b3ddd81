#include "history/sheet_number.hpp"

#include <algorithm>
#include <string>

#include "io/numerals.hpp"

namespace number_guesser {
namespace {

constexpr Range sane_exponents{-30, 30};

/// `digits` times ten to the `exponent`, if that is whole. Done on the text, it cannot round.
std::optional<Number> shifted(std::string digits, Number exponent) {
  if (digits.empty() || !std::all_of(digits.begin(), digits.end(), is_digit)) return std::nullopt;
  for (; exponent > 0; --exponent) digits += '0';
  for (; exponent < 0 && !digits.empty(); ++exponent) {
    if (digits.back() != '0') return std::nullopt;
    digits.pop_back();
  }
  return digits.empty() ? 0 : read_integer(digits);
}

std::optional<Number> read_unsigned_cell(std::string_view cell) {
  std::optional<Number> exponent = 0;
  if (const std::size_t e = cell.find('e'); e != std::string_view::npos) {
    exponent = read_integer(cell.substr(e + 1));
    cell = cell.substr(0, e);
  } else if (cell.ends_with(".000") && cell.find_first_not_of("0123456789") == cell.size() - 4) {
    return std::nullopt;
  }
  if (!exponent || !sane_exponents.contains(*exponent)) return std::nullopt;

  // The last dot or comma starts the decimals, unless it has come before.
  std::size_t point = cell.find_last_of(".,");
  if (point != std::string_view::npos && cell.find(cell[point]) != point)
    point = std::string_view::npos;
  std::string whole(cell.substr(0, point));
  const std::string decimals(point == std::string_view::npos ? "" : cell.substr(point + 1));
  for (const char mark : {',', '.', ' '})
    if (is_grouped(whole, mark)) std::erase(whole, mark);
  return shifted(whole + decimals, *exponent - std::ssize(decimals));
}

}  // namespace

std::optional<Number> read_sheet_number(std::string_view cell, Comma comma) {
  if (comma == Comma::groups_thousands)
    if (const auto number = read_integer(cell)) return number;
  const bool negative = cell.starts_with('-');
  if (negative || cell.starts_with('+')) cell.remove_prefix(1);
  const auto size = read_unsigned_cell(cell);
  if (!size) return std::nullopt;
  return negative ? -*size : *size;
}

}  // namespace number_guesser
