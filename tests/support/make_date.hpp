// A date, as a test writes it.
#pragma once

#include <chrono>

#include "history/sheet_dates.hpp"
#include "io/dates.hpp"

namespace number_guesser {

inline Date make_date(int year, int month, int day) {
  return std::chrono::year(year) / month / day;
}

/// For a round whose place in the order is no part of the test.
inline constexpr DateReadings no_date{};

}  // namespace number_guesser
