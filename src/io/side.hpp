// Which way a guess missed, and the word for it. The games and the coach both use this.
#pragma once

#include <string_view>

#include "number_guesser/rules.hpp"

namespace number_guesser {

enum class Side { low, high };

constexpr Side side_of(Number guess, Number secret) {
  return guess < secret ? Side::low : Side::high;
}

constexpr std::string_view name_of(Side side) { return side == Side::low ? "LOW" : "HIGH"; }

}  // namespace number_guesser
