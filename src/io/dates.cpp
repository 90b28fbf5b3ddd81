#include "io/dates.hpp"

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/numerals.hpp"

namespace number_guesser {
namespace {

std::string two_digits_of(unsigned number) {
  return (number < 10 ? "0" : "") + std::to_string(number);
}

}  // namespace

std::optional<Date> calendar_day(int year, int month, int day) {
  if (month > 12 || day > 31) return std::nullopt;  // Their types would wrap round at 256.
  const auto parts = std::chrono::year(year) / month / day;
  if (!parts.ok()) return std::nullopt;
  return parts;
}

std::string iso_date(Date date) {
  const std::chrono::year_month_day parts(date);
  return std::to_string(static_cast<int>(parts.year())) + '-' +
         two_digits_of(static_cast<unsigned>(parts.month())) + '-' +
         two_digits_of(static_cast<unsigned>(parts.day()));
}

bool has_iso_shape(std::string_view text) {
  return text.size() == 10 && text[4] == '-' && text[7] == '-';
}

std::optional<Date> read_iso_date(std::string_view text) {
  if (!has_iso_shape(text)) return std::nullopt;
  int yyyymmdd = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == 4 || at == 7) continue;
    if (!is_digit(text[at])) return std::nullopt;
    yyyymmdd = 10 * yyyymmdd + (text[at] - '0');
  }
  return calendar_day(yyyymmdd / 10'000, yyyymmdd / 100 % 100, yyyymmdd % 100);
}

}  // namespace number_guesser
