// The tests for Windows are programs of their own, and need no Catch2.
#pragma once

#include <stdexcept>
#include <string>

namespace number_guesser {

inline void check(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error("failed: " + what);
}

}  // namespace number_guesser
