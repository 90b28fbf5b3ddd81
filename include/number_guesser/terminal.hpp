// Everything the game asks of the operating system. All strings are UTF-8.
#pragma once

#include <chrono>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace number_guesser::terminal {

struct Traits {
  bool input_is_terminal = false;
  bool output_is_terminal = false;
  bool understands_escapes = false;
};

/// Readies the standard streams. Call it once, before using them.
[[nodiscard]] Traits prepare();
[[nodiscard]] std::istream& input();

/// The terminal's columns and rows right now, or 0 if unknown.
[[nodiscard]] int width();
[[nodiscard]] int height();

/// The command line, without the program's name.
[[nodiscard]] std::vector<std::string> arguments(int argc, char** argv);

/// A variable's value, empty if it is not set.
[[nodiscard]] std::string environment(const char* name);

/// Where this user's programs keep their data, empty if there is no such place.
[[nodiscard]] std::filesystem::path data_folder();

/// Adds `text` in one piece even among other writers, which `std::ofstream` does not on Windows.
[[nodiscard]] std::error_code append(const std::filesystem::path& file, std::string_view text);

enum class Wait { finished, interrupted };

/// While a Hold lives, keys are not echoed, and Ctrl-C and Ctrl-Z only cut `wait` short, so the
/// screen can be cleaned first. Its end discards what was typed and lets those keys act.
/// That is a destructor's job (RAII), because a destructor runs on every way out of a scope.
class Hold {
 public:
  virtual ~Hold() = default;
  [[nodiscard]] virtual Wait wait(std::chrono::milliseconds duration) = 0;
};

[[nodiscard]] std::unique_ptr<Hold> hold();

}  // namespace number_guesser::terminal
