#include "io/wording.hpp"

#include <string>
#include <string_view>

namespace number_guesser {

std::string count_of(Number count, std::string_view one, std::string_view many) {
  return std::to_string(count) + ' ' + std::string(count == 1 ? one : many);
}

std::string between(Range range) {
  return "between " + std::to_string(range.low) + " and " + std::to_string(range.high);
}

std::string percent(Number part, Number whole) {
  const Number rounded = (200 * part + whole) / (2 * whole);
  if (rounded == 0 && part > 0) return "<1%";
  if (rounded == 100 && part < whole) return ">99%";
  return std::to_string(rounded) + '%';
}

}  // namespace number_guesser
