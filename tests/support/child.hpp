// A shell command in a scratch folder, which is also its HOME. "$GAME" is the real executable.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <string>

#include "support/scratch_folder.hpp"

namespace number_guesser {

struct Pipes {};

/// A pseudo-terminal.
struct Terminal {
  unsigned short columns = 80;
  unsigned short rows = 24;
  int leftover_flags = 0;  ///< Such as O_NONBLOCK, as an earlier program might have left it.
};

/// How long a test waits in silence before it fails: 10 seconds, or as many as TEST_PATIENCE says.
/// It only turns a hang into a failure, and no test depends on speed.
[[nodiscard]] std::chrono::milliseconds patience();

/// Returns when `is_so` holds, or when that patience has run out.
void wait_until(const std::function<bool()>& is_so);

class Child {
 public:
  Child(const std::string& command, Pipes pipes);
  Child(const std::string& command, Terminal terminal);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Kills the shell and all that it started. They are also killed if the test itself is.
  ~Child();

  void type(std::string_view keys) const;

  /// Reads on to the next `text` in the output and gives what came before it. Throws if it never
  /// comes.
  std::string expect(std::string_view text);

  /// Reads to the end and gives the exit status, or 128 plus the signal.
  int finish();

  /// Whether a flag of `termios::c_lflag`, such as ECHO, is set on the terminal.
  bool terminal_has(unsigned flag) const;

  /// With `Pipes`, the end that the shell reads. A flag that is set on it holds for the shell too.
  int shared_input() const { return shared_input_; }

  void kill(int signal) const;
  const std::string& output() const { return output_; }
  const std::filesystem::path& home() const { return folder_.path(); }

 private:
  [[noreturn]] void become_shell(const std::string& command, int in, int out) const;
  void start_watchdog();
  bool read_more(const std::string& awaited);

  ScratchFolder folder_;
  pid_t pid_ = 0;
  pid_t watchdog_ = 0;
  int lifeline_ = -1;  ///< A pipe to the watchdog, which kills the shell when it closes.
  int to_child_ = -1;
  int from_child_ = -1;
  int shared_input_ = -1;
  std::string output_;
  std::size_t matched_ = 0;
};

}  // namespace number_guesser
