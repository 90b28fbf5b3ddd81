// Keeps the keyboard quiet while the memory game shows its numbers.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace number_guesser::terminal {

enum class Wait { finished, interrupted };
enum class Keys { none, discarded };

/// While a Hold lives, keys are not echoed, and Ctrl-Z only cuts `wait` short, so the screen can be
/// cleaned first. So does Ctrl-C, but only after `os::postpone_endings`. A Hold's end lets Ctrl-Z
/// act. That is a destructor's job (RAII), because a destructor runs on every way out of a scope.
class Hold {
 public:
  virtual ~Hold() = default;
  [[nodiscard]] virtual Wait wait(std::chrono::milliseconds duration) = 0;

  /// Throws away what has been typed, even half a line. Input from a pipe or a file is left alone.
  [[nodiscard]] virtual Keys discard_keys() = 0;
};

/// Holds the real keyboard.
[[nodiscard]] std::unique_ptr<Hold> hold();

/// `hold`, or a test's stand-in.
using TakeHold = std::function<std::unique_ptr<Hold>()>;

}  // namespace number_guesser::terminal
