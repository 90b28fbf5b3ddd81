#include "io/dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/numerals.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

/// Nothing unless there is such a day.
std::optional<Date> calendar_day(int year, int month, int day) {
  if (month > 12 || day > 31) return std::nullopt;  // Their types would wrap round at 256.
  const auto parts = std::chrono::year(year) / month / day;
  if (!parts.ok()) return std::nullopt;
  return parts;
}

std::string two_digits_of(unsigned number) {
  return (number < 10 ? "0" : "") + std::to_string(number);
}

/// A day, a month or a year.
struct DatePart {
  int value = 0;
  int digits = 0;  ///< None for the name of a month.
};

/// From 1 to 12, or 0 for any other word.
int month_named(std::string_view word) {
  constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                    "jul", "aug", "sep", "oct", "nov", "dec"};
  for (std::size_t index = 0; index < months.size(); ++index)
    if (word.starts_with(months[index])) return static_cast<int>(index) + 1;
  return 0;
}

/// Takes the first number or month off `text`. With none before a time or the end, it gives 0.
DatePart take_part(std::string_view& text) {
  while (!text.empty() && !is_digit(text.front())) {
    std::size_t letters = 0;
    while (letters < text.size() && is_letter(text[letters])) ++letters;
    const int month = letters > 0 ? month_named(text.substr(0, letters)) : 0;
    text.remove_prefix(letters > 0 ? letters : 1);
    if (month != 0) return {month};
  }
  DatePart number;
  for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1))
    if (++number.digits <= 5) number.value = 10 * number.value + (text.front() - '0');
  return text.starts_with(':') ? DatePart{} : number;
}

DateReadings beyond_doubt(std::optional<Date> day) { return {day, day}; }

}  // namespace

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

DateReadings read_any_date(std::string_view text) {
  const DatePart first = take_part(text);
  if (first.digits == 5) {  // A spreadsheet's own count of days.
    constexpr Date day_zero = std::chrono::year(1899) / 12 / 30;
    return beyond_doubt(day_zero + first.value * one_day);
  }
  const DatePart second = take_part(text);
  const DatePart third = take_part(text);
  if (first.digits == 4) return beyond_doubt(calendar_day(first.value, second.value, third.value));
  if (third.digits != 2 && third.digits != 4) return {};

  const int year = third.digits == 2 ? 2000 + third.value : third.value;
  const DateReadings readings{.day_first = calendar_day(year, second.value, first.value),
                              .month_first = calendar_day(year, first.value, second.value)};
  if (first.digits == 0) return beyond_doubt(readings.month_first);
  if (second.digits == 0) return beyond_doubt(readings.day_first);
  return readings;
}

void DateOrder::Reading::add(Date day) {
  // One day back is no sign of sorting: a new time zone, or a round past midnight, does that.
  if (day + one_day < latest) runs_backwards = true;
  latest = std::max(latest, day);
}

void DateOrder::add(const DateReadings& date) {
  if (!date.day_first && !date.month_first) return;
  if (!date.day_first) day_first_.fits_every_date = false;
  if (!date.month_first) month_first_.fits_every_date = false;
  // Joined files may fit neither reading, so a date with one meaning counts under both.
  day_first_.add(date.day_first ? *date.day_first : *date.month_first);
  month_first_.add(date.month_first ? *date.month_first : *date.day_first);
}

bool DateOrder::runs_backwards(const DateOrder& whole_file) const {
  const DateOrder& witness = shows_reading() ? *this : whole_file;
  if (!witness.shows_reading()) return day_first_.runs_backwards && month_first_.runs_backwards;
  return (witness.day_first_.fits_every_date ? day_first_ : month_first_).runs_backwards;
}

}  // namespace number_guesser
