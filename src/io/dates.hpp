// Pure: calendar days, written and read in our own spelling.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace number_guesser {

/// A count of calendar days with no time of day, so no change of the clocks can touch it.
using Date = std::chrono::sys_days;

inline constexpr std::chrono::days one_day{1};

/// Nothing unless there is such a day.
[[nodiscard]] std::optional<Date> calendar_day(int year, int month, int day);

/// "2026-12-25".
[[nodiscard]] std::string iso_date(Date date);

/// Whether `text` has the length and the hyphens of "2026-12-25".
[[nodiscard]] bool has_iso_shape(std::string_view text);

/// Nothing unless `text` is a real day, written as `iso_date` writes it.
[[nodiscard]] std::optional<Date> read_iso_date(std::string_view text);

}  // namespace number_guesser
