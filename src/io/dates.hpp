// Pure: calendar days, written, read and compared.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace number_guesser {

/// A count of calendar days with no time of day, so no change of the clocks can touch it.
using Date = std::chrono::sys_days;

inline constexpr std::chrono::days one_day{1};

/// "2026-12-25".
[[nodiscard]] std::string iso_date(Date date);

/// Whether `text` has the length and the hyphens of "2026-12-25".
[[nodiscard]] bool has_iso_shape(std::string_view text);

/// Nothing unless `text` is a real day, written as `iso_date` writes it.
[[nodiscard]] std::optional<Date> read_iso_date(std::string_view text);

/// What a date may mean. 1/2/26 has two meanings, 27/12/26 has only the first, and a date that
/// leaves no doubt, such as 2026/2/1, has the same day in both.
struct DateReadings {
  std::optional<Date> day_first;
  std::optional<Date> month_first;
};

/// For a date as spreadsheets spell it, in lower case. A time behind it is ignored.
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
