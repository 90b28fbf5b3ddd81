// Fails a test where an exception cannot: a stream would swallow one, and exit() lets none out.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace number_guesser {

/// Outside Windows, Catch2 handles the abort by naming the case that was running.
[[noreturn]] inline void abort_test(const std::string& cause) {
  // abort flushes nothing, and on a pipe MinGW buffers even stderr.
  std::fflush(stdout);
  std::fputs(cause.c_str(), stderr);
  std::fflush(stderr);
  std::abort();
}

}  // namespace number_guesser
