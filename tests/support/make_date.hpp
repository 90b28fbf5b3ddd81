// A date, as a test writes it.
#pragma once

#include <chrono>

#include "io/dates.hpp"

namespace number_guesser {

inline Date make_date(int year, int month, int day) {
  return std::chrono::year(year) / month / day;
}

}  // namespace number_guesser
