#include "history/sheet_dates.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string_view>

#include "io/numerals.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

/// A day, a month or a year. One that cannot be read is 0, which fits no date.
struct DatePart {
  int value = 0;
  int digits = 0;  ///< None for the name of a month.
};

/// From 1 to 12 for a word that starts as a month's English name does, such as "sept" or "juli".
/// 0 for any other.
int month_named(std::string_view word) {
  static constexpr std::array<std::string_view, 12> months{
      "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
  for (std::size_t index = 0; index < months.size(); ++index)
    if (word.starts_with(months[index])) return static_cast<int>(index) + 1;
  return 0;
}

/// The word that `text` starts with, if any. Tidying has made a * of all that is not ASCII. Several
/// make a word in another script, but one alone is a mark, such as a dash or the sign for "year".
std::string_view first_word(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && (is_letter(text[size]) || text[size] == '*')) ++size;
  return text.substr(0, size) == "*" ? "" : text.substr(0, size);
}

/// As in "2nd of january".
bool is_filler(std::string_view word) {
  return word == "st" || word == "nd" || word == "rd" || word == "th" || word == "of";
}

/// Takes the words before the date off `text`. One that touches a number stays, since that is no
/// weekday but an era, as in Japan's "r8.11.25".
void drop_weekday(std::string_view& text) {
  while (!text.empty() && !starts_with_digit(text)) {
    const std::string_view word = first_word(text);
    if (!word.empty() && (month_named(word) != 0 || starts_with_digit(text.substr(word.size()))))
      return;
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
  }
}

/// Takes the first number or word off `text`. A time or an unknown word gives a part of 0.
DatePart take_part(std::string_view& text) {
  while (!text.empty() && !starts_with_digit(text)) {
    const std::string_view word = first_word(text);
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (!word.empty() && !is_filler(word)) return {month_named(word)};
  }
  DatePart number;
  for (; starts_with_digit(text); text.remove_prefix(1))
    if (++number.digits <= 5) number.value = 10 * number.value + (text.front() - '0');
  return text.starts_with(':') ? DatePart{} : number;
}

/// Whether `rest` joins one more number to the part before it.
bool runs_on(std::string_view rest) {
  const bool is_joined = rest.starts_with('/') || rest.starts_with('.') || rest.starts_with('-');
  return is_joined && take_part(rest).digits > 0;
}

/// For a part of two or four digits.
int year_in(DatePart part) {
  if (part.digits == 2) return 2000 + part.value;
  constexpr int thai_lead = 543;  // Thailand's calendar calls our 2000 the year 2543.
  return part.value >= 2000 + thai_lead ? part.value - thai_lead : part.value;
}

DateReadings beyond_doubt(std::optional<Date> day) { return {day, day}; }

}  // namespace

DateReadings read_any_date(std::string_view text) {
  drop_weekday(text);
  const DatePart first = take_part(text);
  if (first.digits == 5) {  // A spreadsheet's own count of days.
    constexpr Date day_zero = std::chrono::year(1899) / 12 / 30;
    return beyond_doubt(day_zero + first.value * one_day);
  }
  const DatePart second = take_part(text);
  const DatePart third = take_part(text);
  if (first.digits == 4)
    return beyond_doubt(calendar_day(year_in(first), second.value, third.value));
  if (third.digits != 2 && third.digits != 4) return {};
  // Two digits that run on are no year, but the hour in "27-dec 10.30", or the month in
  // "mar. 01/12/2026", a French Tuesday.
  if (third.digits == 2 && runs_on(text)) return {};

  const int year = year_in(third);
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
