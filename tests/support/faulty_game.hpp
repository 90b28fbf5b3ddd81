// Running the copy of the game in which calls go wrong. faults.cpp has the faults.
#pragma once

#include <cstdlib>

#include "support/catch.hpp"
#include "support/child.hpp"

namespace number_guesser {

/// After this shell command, "$GAME" has the `faults`, which are names with spaces between them.
inline std::string with_faults(const std::string& faults) {
  return "export FAULTS='" + faults + R"(' GAME="$FAULTY_GAME")";
}

/// A fault misses if this C library has another name for its call, but also if the game has wrongly
/// stopped making that call. A test cannot tell which, so a miss fails it only if FAULTS_MUST_REACH
/// is set, as .ci/run sets it on a system whose names are known.
inline void report_missed(const std::string& fault) {
  const std::string message = "Not tested: the fault " + fault + " did not reach the game.";
  if (std::getenv("FAULTS_MUST_REACH") != nullptr)
    FAIL_CHECK(message);
  else
    WARN(message);
}

/// Whether a game that has finished met all of its `faults`. It reports each one that missed.
[[nodiscard]] inline bool has_met(const Child& game, const std::string& faults) {
  bool has_met_all = true;
  std::istringstream names(faults);
  for (std::string fault; names >> fault;) {
    if (std::filesystem::exists(game.home() / ("met-" + fault))) continue;
    report_missed(fault);
    has_met_all = false;
  }
  return has_met_all;
}

}  // namespace number_guesser
