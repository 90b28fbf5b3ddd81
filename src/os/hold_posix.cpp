#include <sys/ioctl.h>
#include <sys/socket.h>  // Cygwin has FIONREAD here.
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <memory>
#include <thread>

#include "os/hold.hpp"
#include "os/shared_posix.hpp"
#include "os/signals.hpp"

namespace number_guesser::terminal {
namespace {

using namespace std::chrono_literals;

/// Whether it worked.
bool change_settings(int device, const termios& settings) {
  return os::despite_stops([&] { return tcsetattr(device, TCSANOW, &settings); }) == 0;
}

/// Ctrl-Z is blocked, which keeps its usual effect for later. The signals that end the game are
/// left to `os::postpone_endings`, so that its deadline holds here too.
class PosixHold final : public Hold {
 public:
  PosixHold() {
    // A background job stops here, before it has changed anything.
    os::despite_stops([this] { return tcdrain(device_); });
    sigset_t ctrl_z;
    sigemptyset(&ctrl_z);
    sigaddset(&ctrl_z, SIGTSTP);
    sigprocmask(SIG_BLOCK, &ctrl_z, &old_mask_);
    has_settings_ = !os::is_ending() && tcgetattr(device_, &old_settings_) == 0;
    termios silent = old_settings_;
    // With IEXTEN, Ctrl-O on a Mac would discard the output that erases the numbers.
    // With IXON, Ctrl-S would freeze them on screen.
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL | IEXTEN);
    silent.c_iflag &= ~static_cast<tcflag_t>(IXON);
    silent.c_lflag |= NOFLSH;  // Or Ctrl-Z would throw keys away before we knew of them.
    if (has_settings_) change_settings(device_, silent);
  }

  ~PosixHold() override {
    if (has_settings_) change_settings(device_, old_settings_);
    close(keyboard_);
    close(device_);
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
    if (!has_settings_) return Keys::none;  // In the background, setting them would stop the job.
    termios as_held{};
    if (tcgetattr(keyboard_, &as_held) != 0) return Keys::none;
    // While the terminal collects whole lines, it hides one that has no Enter yet. Like this, a
    // read takes any key, even one that has only just been pressed, and does not wait if there is
    // none.
    termios key_by_key = as_held;
    key_by_key.c_lflag &= ~static_cast<tcflag_t>(ICANON);
    key_by_key.c_cc[VMIN] = 0;
    key_by_key.c_cc[VTIME] = 0;
    if (!change_settings(keyboard_, key_by_key)) return Keys::none;
    char key = 0;
    const bool has_typed = os::despite_stops([&] { return read(keyboard_, &key, 1); }) == 1;
    if (has_typed) os::despite_stops([this] { return tcflush(keyboard_, TCIFLUSH); });
    change_settings(keyboard_, as_held);
    // Going back to whole lines sets PENDIN on a Mac. Asking how many keys wait clears it.
    int keys_waiting = 0;
    ioctl(keyboard_, FIONREAD, &keys_waiting);
    return has_typed ? Keys::discarded : Keys::none;
  }

 private:
  bool interrupted() const {
    sigset_t pending;
    sigpending(&pending);
    return os::is_ending() ||
           (sigismember(&pending, SIGTSTP) == 1 && sigismember(&old_mask_, SIGTSTP) == 0);
  }

  // These are copies, because Ctrl-C may put the null device in place of the standard streams.
  int keyboard_ = dup(STDIN_FILENO);
  int device_ = dup(isatty(STDOUT_FILENO) == 1 ? STDOUT_FILENO : STDIN_FILENO);
  sigset_t old_mask_{};
  termios old_settings_{};
  bool has_settings_ = false;
};

}  // namespace

std::unique_ptr<Hold> hold() { return std::make_unique<PosixHold>(); }

}  // namespace number_guesser::terminal
