#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <memory>
#include <thread>

#include "os/hold.hpp"
#include "os/signals.hpp"

namespace number_guesser::terminal {
namespace {

using namespace std::chrono_literals;

constexpr std::array held_signals{SIGINT, SIGTSTP, SIGQUIT, SIGTERM, SIGHUP};

/// Blocking the signals, rather than handling them, keeps their usual effect for later.
class PosixHold final : public Hold {
 public:
  PosixHold() {
    tcdrain(device_);  // A background job stops here, while it can still be killed.
    sigset_t held;
    sigemptyset(&held);
    for (const int number : held_signals) sigaddset(&held, number);
    sigprocmask(SIG_BLOCK, &held, &old_mask_);
    has_settings_ = !os::is_ending() && tcgetattr(device_, &old_settings_) == 0;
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
    return os::is_ending() ||
           std::any_of(held_signals.begin(), held_signals.end(), [&](int number) {
             return sigismember(&pending, number) == 1 && sigismember(&old_mask_, number) == 0;
           });
  }

  int device_ = isatty(STDOUT_FILENO) == 1 ? STDOUT_FILENO : STDIN_FILENO;
  sigset_t old_mask_{};
  termios old_settings_{};
  bool has_settings_ = false;
};

}  // namespace

std::unique_ptr<Hold> hold() { return std::make_unique<PosixHold>(); }

}  // namespace number_guesser::terminal
