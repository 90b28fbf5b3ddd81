#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>

#include "os/signals.hpp"

namespace number_guesser::os {
namespace {

constexpr std::array ending_signals{SIGINT, SIGQUIT, SIGTERM, SIGHUP};

// A signal handler takes no argument of ours, so what it uses has to be global.
std::atomic<int> ending_signal = 0;
std::atomic<int> seconds_to_deadline = 4;
std::atomic<int> pauses_in_force = 0;
/// A game that is leaving needs only a few. One that uses them all is stuck in a loop.
std::atomic<int> pauses_left = 20;

// A handler may interrupt any code, so the next five, and `end_if_asked`, call only what POSIX
// lists as safe in one.

void set_handler(int number, void (*handler)(int), int flags) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(number, &action, nullptr);
}

void swap_for_null_device(int stream) {
  const int null_device = open("/dev/null", O_RDWR);
  dup2(null_device, stream);
  if (null_device > STDERR_FILENO) close(null_device);
}

/// Output that nobody reads would keep the game from saving.
void drop_if_unread(int output) {
  pollfd ready{output, POLLOUT, 0};
  if (poll(&ready, 1, 0) == 0) swap_for_null_device(output);
}

void count_second(int /*alarm*/) {
  const int old_errno = errno;
  if (pauses_in_force == 0) {
    if (--seconds_to_deadline == 0) end_if_asked();
    // Its reader may have stopped since the signal. Standard error stays, since it may have to
    // carry the only copy of a round.
    drop_if_unread(STDOUT_FILENO);
  }
  alarm(1);
  errno = old_errno;
}

void note_ending(int number) {
  const int old_errno = errno;
  if (ending_signal == 0) {  // Later signals neither hasten the deadline nor put it off.
    ending_signal = number;
    set_handler(SIGALRM, count_second, SA_RESTART);
    alarm(1);
  }
  swap_for_null_device(STDIN_FILENO);  // A read that waits for the player sees the end of input.
  drop_if_unread(STDOUT_FILENO);
  drop_if_unread(STDERR_FILENO);
  errno = old_errno;
}

bool is_ignored(int number) {
  struct sigaction action {};
  sigaction(number, nullptr, &action);
  return action.sa_handler == SIG_IGN;
}

/// `how` is SIG_BLOCK or SIG_UNBLOCK.
void mask_ticks(int how) {
  sigset_t tick;
  sigemptyset(&tick);
  sigaddset(&tick, SIGALRM);
  sigprocmask(how, &tick, nullptr);
}

}  // namespace

void postpone_endings() {
  for (const int number : ending_signals)
    if (!is_ignored(number)) set_handler(number, note_ending, 0);  // nohup has SIGHUP ignored.
}

bool is_ending() { return ending_signal != 0; }

void end_if_asked() {
  if (!is_ending()) return;
  std::signal(ending_signal, SIG_DFL);
  std::raise(ending_signal);
}

void DeadlinePause::stop_clock() {
  if (is_ending() && --pauses_left < 0) end_if_asked();
  std::cout.flush();  // A warning would flush it too, when no tick could drop it if it is unread.
  ++pauses_in_force;
  mask_ticks(SIG_BLOCK);  // A FUSE or SMB mount may fail a call at any signal, despite SA_RESTART.
}

void DeadlinePause::restart_clock() {
  if (pauses_in_force == 1) mask_ticks(SIG_UNBLOCK);  // A tick that waited comes now, uncounted.
  --pauses_in_force;
}

}  // namespace number_guesser::os
