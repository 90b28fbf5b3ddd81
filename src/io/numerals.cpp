#include "io/numerals.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "io/text.hpp"

namespace number_guesser {
namespace {

std::optional<Number> from_digits(std::string_view digits) {
  Number number = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stopped_at, error] = std::from_chars(digits.data(), end, number);
  if (error != std::errc{} || stopped_at != end) return std::nullopt;
  return number;
}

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

std::optional<std::string> plain_digits(std::string_view text) {
  std::string digits = tidy(text);
  const bool negative = digits.starts_with('-');
  if (negative || digits.starts_with('+')) digits.erase(0, 1);
  if (is_grouped(digits, ',')) std::erase(digits, ',');
  if (digits.empty() || !is_digits(digits)) return std::nullopt;

  const std::size_t first_nonzero = digits.find_first_not_of('0');
  if (first_nonzero == std::string::npos) return "0";
  return (negative ? "-" : "") + digits.substr(first_nonzero);
}

std::optional<Number> read_integer(std::string_view text) {
  if (const auto number = from_digits(text)) return number;  // Most text needs no tidying.
  const auto digits = plain_digits(text);
  return digits ? from_digits(*digits) : std::nullopt;
}

std::optional<Number> read_sheet_number(std::string_view cell) {
  if (const auto number = from_digits(cell)) return number;
  const Number sign = take_sign(cell);
  const auto size = read_unsigned_cell(cell);
  if (!size) return std::nullopt;
  return sign * *size;
}

bool is_digits(std::string_view text) {
  while (!text.empty() && is_digit(text.front())) text.remove_prefix(1);
  return text.empty();
}

bool is_grouped(std::string_view text, char mark) {
  if (text.size() < 5 || text.front() == '0' || text.front() == mark) return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool mark_is_due = (text.size() - at) % 4 == 0;
    if (mark_is_due ? text[at] != mark : !is_digit(text[at])) return false;
  }
  return true;
}

}  // namespace number_guesser
