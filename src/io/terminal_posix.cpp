#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <thread>

#include "io/terminal.hpp"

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
    has_settings_ = tcgetattr(device_, &old_settings_) == 0;
    termios silent = old_settings_;
    silent.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
    if (has_settings_) tcsetattr(device_, TCSANOW, &silent);
  }

  ~PosixHold() override {
    tcflush(STDIN_FILENO, TCIFLUSH);  // Does nothing to a pipe or a file.
    if (has_settings_) tcsetattr(device_, TCSANOW, &old_settings_);
    sigprocmask(SIG_SETMASK, &old_mask_, nullptr);
  }

  Wait wait(std::chrono::milliseconds duration) override {
    const auto end = std::chrono::steady_clock::now() + duration;
    while (!interrupted()) {
      const auto now = std::chrono::steady_clock::now();
      if (now >= end) return Wait::finished;
      std::this_thread::sleep_until(std::min(end, now + 10ms));
    }
    return Wait::interrupted;
  }

 private:
  bool interrupted() const {
    sigset_t pending;
    sigpending(&pending);
    return std::any_of(held_signals.begin(), held_signals.end(), [&](int number) {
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
  // A closed pipe or a file size limit should fail the write, not kill the game.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const bool to_terminal = isatty(STDOUT_FILENO) == 1;
  return {isatty(STDIN_FILENO) == 1, to_terminal, to_terminal && environment("TERM") != "dumb"};
}

std::istream& input() { return std::cin; }

int width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::filesystem::path data_folder() {
  const std::filesystem::path home = environment("HOME");
#ifdef __APPLE__
  return home.is_absolute() ? home / "Library/Application Support" : "";
#else
  std::filesystem::path chosen = environment("XDG_DATA_HOME");
  if (chosen.is_absolute()) return chosen;
  return home.is_absolute() ? home / ".local/share" : "";
#endif
}

std::error_code append(const std::filesystem::path& file, std::string_view text) {
  // Without O_NONBLOCK, a named pipe that nobody reads would hang the game.
  const int descriptor = open(file.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK, 0666);
  if (descriptor < 0) return {errno, std::generic_category()};
  ssize_t written = 0;
  while (!text.empty() && (written = write(descriptor, text.data(), text.size())) > 0)
    text.remove_prefix(static_cast<std::size_t>(written));
  const int write_error = written < 0 ? errno : 0;
  return {close(descriptor) == 0 ? write_error : errno, std::generic_category()};
}

std::unique_ptr<Hold> hold() { return std::make_unique<PosixHold>(); }

Date today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return make_date(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

}  // namespace number_guesser::terminal
