// Fails a test where an exception cannot: a stream would swallow one, and exit() lets none out.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace number_guesser {

/// Outside Windows, Catch2 then names the case that was running, and shows its INFO lines.
[[noreturn]] inline void abort_test(const std::string& cause) {
  std::fputs(cause.c_str(), stderr);
  std::fflush(stderr);  // With MinGW it is buffered on a pipe, and abort flushes nothing.
  std::abort();
}

}  // namespace number_guesser
