// What the program was started with, as UTF-8.
#pragma once

#include <string>
#include <vector>

namespace number_guesser::terminal {

/// The command line, without the program's name.
[[nodiscard]] std::vector<std::string> arguments(int argc, char** argv);

/// A variable's value, empty if it is not set.
[[nodiscard]] std::string environment(const char* name);

}  // namespace number_guesser::terminal
