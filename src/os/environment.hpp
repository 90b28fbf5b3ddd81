// What the system tells the program: its arguments and variables, as UTF-8, and the date.
#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace number_guesser::os {

/// The command line, without the program's name.
[[nodiscard]] std::vector<std::string> arguments(int argc, char** argv);

/// A variable's value, empty if it is not set.
[[nodiscard]] std::string environment(const char* name);

/// The date where the player is.
[[nodiscard]] std::chrono::sys_days today();

}  // namespace number_guesser::os
