#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "os/signals.hpp"

namespace number_guesser::os {
namespace {

constexpr std::array ending_signals{SIGINT, SIGQUIT, SIGTERM, SIGHUP};

// A signal handler takes no argument of ours, so what it notes has to be global.
volatile std::sig_atomic_t ending_signal = 0;

/// It may interrupt any code, so it calls only what POSIX lists as safe in a handler.
void note_ending(int number) {
  const int old_errno = errno;
  if (ending_signal == 0) ending_signal = number;
  // With the null device in its place, a read that waits for the player sees the end of input.
  const int null_device = open("/dev/null", O_RDWR);
  dup2(null_device, STDIN_FILENO);
  // Output that nobody reads would block us too, so it also goes to the null device.
  for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
    pollfd ready{output, POLLOUT, 0};
    if (poll(&ready, 1, 0) == 0) dup2(null_device, output);
  }
  if (null_device > STDERR_FILENO) close(null_device);
  errno = old_errno;
}

}  // namespace

void postpone_endings() {
  for (const int number : ending_signals) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = note_ending;
    action.sa_flags = 0;
    sigaction(number, &action, nullptr);
  }
}

bool is_ending() { return ending_signal != 0; }

void end_if_asked() {
  if (!is_ending()) return;
  const auto number = static_cast<int>(ending_signal);  // FreeBSD keeps it in a long.
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace number_guesser::os
