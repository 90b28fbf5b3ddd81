// Lets the program save what it has before Ctrl-C or the like ends it.
#pragma once

namespace number_guesser::os {

/// From now on Ctrl-C, Ctrl-\, a closed window or SIGTERM only ends the input, so that the program
/// leaves by its usual way and saves what it has. It must then call `end_if_asked`. One that has
/// not done so by a deadline of four seconds is stuck, and is ended where it is.
void postpone_endings();

/// Whether such a signal has come.
[[nodiscard]] bool is_ending();

/// If one has, ends the process as that signal would have. The deadline calls this from a signal
/// handler, so it may do only what is safe in one.
void end_if_asked();

/// While this lives, the deadline's clock stands still, so that a slow disk, a lock or a warning
/// that waits for its reader costs no round. Making one flushes `std::cout` first, while the clock
/// still runs. It can also end the process: after a signal, only twenty are allowed, or a loop that
/// made them would never meet the deadline.
/// It does nothing on Windows, which sets a deadline of its own when a console closes.
class DeadlinePause {
 public:
  DeadlinePause() { stop_clock(); }
  DeadlinePause(const DeadlinePause&) = delete;
  DeadlinePause& operator=(const DeadlinePause&) = delete;
  ~DeadlinePause() { restart_clock(); }

 private:
  static void stop_clock();
  static void restart_clock();
};

}  // namespace number_guesser::os
