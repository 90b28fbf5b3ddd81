#include "history/sheet_numbers.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>

#include "io/numerals.hpp"

namespace number_guesser {
namespace {

/// Far above any value of ours, and small enough to multiply by ten.
constexpr Number too_large = 100'000'000'000'000'000;
constexpr Range sane_exponents{-30, 30};

/// `number` with the digits of `text` written after it, but never more than `too_large`.
Number with_digits(Number number, std::string_view text) {
  for (const char character : text)
    if (is_digit(character)) number = std::min(10 * number + (character - '0'), too_large);
  return number;
}

/// Takes any sign off the front of `text`, and gives 1 or -1.
Number take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative ? -1 : 1;
}

/// The last dot or comma, as in "1.000,5", unless it is repeated, as in "1.000.000". The end of
/// `text` if there are no decimals.
std::size_t decimal_point_in(std::string_view text) {
  for (std::size_t at = text.size(); at-- > 0;)
    if (text[at] == '.' || text[at] == ',') return text.find(text[at]) == at ? at : text.size();
  return text.size();
}

/// `text` times ten to the `exponent`, if that is whole. It uses no `double`, so it cannot round.
std::optional<Number> read_decimal(std::string_view text, Number exponent) {
  const std::size_t point = decimal_point_in(text);
  const std::string_view whole = text.substr(0, point);
  std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  const bool whole_is_clear = is_digits(whole) || is_grouped(whole, ',') ||
                              is_grouped(whole, '.') || is_grouped(whole, ' ');
  if (!whole_is_clear || !is_digits(decimals) || (whole.empty() && decimals.empty()))
    return std::nullopt;

  while (decimals.ends_with('0')) decimals.remove_suffix(1);
  Number number = with_digits(with_digits(0, whole), decimals);
  for (exponent -= std::ssize(decimals); exponent > 0; --exponent)
    number = with_digits(number, "0");
  if (number == too_large) return std::nullopt;
  for (; exponent < 0; ++exponent) {
    if (number % 10 != 0) return std::nullopt;
    number /= 10;
  }
  return number;
}

std::optional<Number> read_unsigned_cell(std::string_view cell) {
  if (is_grouped(cell, ',')) return read_integer(cell);
  if (cell.ends_with(".000") && is_digits(cell.substr(0, cell.size() - 4))) return std::nullopt;
  const std::size_t e = cell.find('e');
  if (e == std::string_view::npos) return read_decimal(cell, 0);

  std::string_view power = cell.substr(e + 1);
  const Number sign = take_sign(power);
  const Number exponent = sign * with_digits(0, power);
  if (power.empty() || !is_digits(power) || !sane_exponents.contains(exponent)) return std::nullopt;
  return read_decimal(cell.substr(0, e), exponent);
}

}  // namespace

std::optional<Number> read_sheet_number(std::string_view cell) {
  if (const auto number = from_digits(cell)) return number;
  const Number sign = take_sign(cell);
  const auto size = read_unsigned_cell(cell);
  if (!size) return std::nullopt;
  return sign * *size;
}

}  // namespace number_guesser
