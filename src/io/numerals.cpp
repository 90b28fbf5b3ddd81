#include "io/numerals.hpp"

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "io/text.hpp"

namespace number_guesser {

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

std::optional<Number> from_digits(std::string_view digits) {
  Number number = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stopped_at, error] = std::from_chars(digits.data(), end, number);
  if (error != std::errc{} || stopped_at != end) return std::nullopt;
  return number;
}

std::optional<Number> read_integer(std::string_view text) {
  if (const auto number = from_digits(text)) return number;  // Most text needs no tidying.
  const auto digits = plain_digits(text);
  return digits ? from_digits(*digits) : std::nullopt;
}

bool is_digits(std::string_view text) {
  while (starts_with_digit(text)) text.remove_prefix(1);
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
