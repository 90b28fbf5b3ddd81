// Pure: dates as spreadsheets save them, and whether they are in order.
#pragma once

#include <optional>
#include <string_view>

#include "io/dates.hpp"

namespace number_guesser {

/// What a date may mean. 1/2/26 has two meanings, 27/12/26 has only the first, and a date that
/// leaves no doubt, such as 2026/2/1, has the same day in both.
struct DateReadings {
  std::optional<Date> day_first;
  std::optional<Date> month_first;
};

/// For a tidied cell. A weekday before the date and a time behind it are ignored.
[[nodiscard]] DateReadings read_any_date(std::string_view text);

/// Follows a series of dates under both readings, so that it never has to guess which is meant.
class DateOrder {
 public:
  /// A date that has no reading is passed over.
  void add(const DateReadings& date);

  /// If no date in this series shows which reading is meant, one in the rest of its file may.
  [[nodiscard]] bool runs_backwards(const DateOrder& whole_file) const;

 private:
  struct Reading {
    bool fits_every_date = true;
    bool runs_backwards = false;
    Date latest = Date::min();

    void add(Date day);
  };

  bool shows_reading() const { return day_first_.fits_every_date != month_first_.fits_every_date; }

  Reading day_first_;
  Reading month_first_;
};

}  // namespace number_guesser
