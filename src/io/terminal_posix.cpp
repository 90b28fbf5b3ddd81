#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "io/dates.hpp"
#include "io/environment.hpp"
#include "io/errors.hpp"
#include "io/hold.hpp"
#include "io/signals.hpp"
#include "number_guesser/terminal.hpp"

namespace number_guesser::terminal {
namespace {

using namespace std::chrono_literals;

constexpr std::array held_signals{SIGINT, SIGTSTP, SIGQUIT, SIGTERM, SIGHUP};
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

/// Another program may have left a stream non-blocking. Reading it would then fail whenever nothing
/// has been typed yet, and so would the programs after us, so it is not changed back.
void make_blocking(int stream) {
  const int flags = fcntl(stream, F_GETFL);
  if (flags >= 0 && (flags & O_NONBLOCK) != 0) fcntl(stream, F_SETFL, flags & ~O_NONBLOCK);
}

winsize window_of(int stream) {
  winsize size{};
  return ioctl(stream, TIOCGWINSZ, &size) == 0 ? size : winsize{};
}

/// Blocking the signals, rather than handling them, keeps their usual effect for later.
class PosixHold final : public Hold {
 public:
  PosixHold() {
    tcdrain(device_);  // A background job stops here, while it can still be killed.
    sigset_t held;
    sigemptyset(&held);
    for (const int number : held_signals) sigaddset(&held, number);
    sigprocmask(SIG_BLOCK, &held, &old_mask_);
    has_settings_ = !is_ending() && tcgetattr(device_, &old_settings_) == 0;
    termios silent = old_settings_;
    // With IEXTEN, Ctrl-O on a Mac would discard the output that erases the numbers.
    // With IXON, Ctrl-S would freeze them on screen.
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL | IEXTEN);
    silent.c_iflag &= ~static_cast<tcflag_t>(IXON);
    silent.c_lflag |= NOFLSH;  // Or Ctrl-Z would throw keys away before we knew of them.
    if (has_settings_) tcsetattr(device_, TCSANOW, &silent);
  }

  ~PosixHold() override {
    if (has_settings_) tcsetattr(device_, TCSANOW, &old_settings_);
    sigprocmask(SIG_SETMASK, &old_mask_, nullptr);
  }

  Wait wait(std::chrono::milliseconds duration) override {
    const auto end = std::chrono::steady_clock::now() + duration;
    while (!interrupted()) {
      const auto now = std::chrono::steady_clock::now();
      if (now >= end) return Wait::finished;
      std::this_thread::sleep_for(std::min(end, now + 10ms) - now);
    }
    return Wait::interrupted;
  }

  Keys discard_keys() override {
    termios as_held{};
    if (tcgetattr(STDIN_FILENO, &as_held) != 0) return Keys::none;
    // While the terminal collects whole lines, it hides one that has no Enter yet. Like this, a
    // read takes any key, even one that has only just been pressed, and does not wait if there is
    // none.
    termios key_by_key = as_held;
    key_by_key.c_lflag &= ~static_cast<tcflag_t>(ICANON);
    key_by_key.c_cc[VMIN] = 0;
    key_by_key.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &key_by_key) != 0) return Keys::none;
    char key = 0;
    const bool has_typed = read(STDIN_FILENO, &key, 1) == 1;
    if (has_typed) tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &as_held);
    return has_typed ? Keys::discarded : Keys::none;
  }

 private:
  bool interrupted() const {
    sigset_t pending;
    sigpending(&pending);
    return is_ending() || std::any_of(held_signals.begin(), held_signals.end(), [&](int number) {
             return sigismember(&pending, number) == 1 && sigismember(&old_mask_, number) == 0;
           });
  }

  int device_ = isatty(STDOUT_FILENO) == 1 ? STDOUT_FILENO : STDIN_FILENO;
  sigset_t old_mask_{};
  termios old_settings_{};
  bool has_settings_ = false;
};

}  // namespace

Traits prepare() {
  std::ios::sync_with_stdio(false);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) make_blocking(stream);
  // A closed pipe or a file size limit should fail the write, not kill the game.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const bool to_terminal = isatty(STDOUT_FILENO) == 1;
  const std::string kind = environment("TERM");
  return {isatty(STDIN_FILENO) == 1, to_terminal, to_terminal && !kind.empty() && kind != "dumb"};
}

std::istream& input() { return std::cin; }

int width() { return window_of(STDOUT_FILENO).ws_col; }
int height() { return window_of(STDOUT_FILENO).ws_row; }
int error_width() { return window_of(STDERR_FILENO).ws_col; }

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::unique_ptr<Hold> hold() { return std::make_unique<PosixHold>(); }

Date today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  tzset();  // Or a change of time zone since the launch would go unnoticed.
  localtime_r(&now, &local);
  return make_date(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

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
  std::signal(ending_signal, SIG_DFL);
  std::raise(ending_signal);
}

}  // namespace number_guesser::terminal
