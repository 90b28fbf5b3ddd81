#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <iostream>
#include <streambuf>
#include <string>

#include "number_guesser/terminal.hpp"
#include "os/environment.hpp"
#include "os/shared_posix.hpp"

namespace number_guesser::terminal {
namespace {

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

/// A buffer for `std::cin`. On a Mac, its own would take Ctrl-Z and `fg` for the end of input.
class StandardInput final : public std::streambuf {
  int_type underflow() override {
    ssize_t count = read_block();
    // EAGAIN only means that nothing has been typed yet. It comes if another program makes the
    // input non-blocking during play, and on a Mac after Ctrl-Y and `fg`.
    while (count < 0 && errno == EAGAIN && !os::is_ending()) {
      make_blocking(STDIN_FILENO);
      count = read_block();
    }
    if (count <= 0) return traits_type::eof();
    setg(block_.data(), block_.data(), block_.data() + count);
    return traits_type::to_int_type(block_.front());
  }

  ssize_t read_block() {
    return os::despite_stops([this] { return read(STDIN_FILENO, block_.data(), block_.size()); });
  }

  std::array<char, 8192> block_{};
};

/// Noted before `main` runs, to tell later whether the program has given `std::cin` another buffer.
const std::streambuf* const original_input = std::cin.rdbuf();

}  // namespace

Traits prepare() {
  static StandardInput standard_input;
  if (std::cin.rdbuf() == original_input) std::cin.rdbuf(&standard_input);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) make_blocking(stream);
  // A closed pipe or a file size limit should fail the write, not kill the game.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const bool to_terminal = isatty(STDOUT_FILENO) == 1;
  const std::string kind = os::environment("TERM");
  return {isatty(STDIN_FILENO) == 1, to_terminal, to_terminal && !kind.empty() && kind != "dumb"};
}

std::istream& input() { return std::cin; }

int width() { return window_of(STDOUT_FILENO).ws_col; }
int height() { return window_of(STDOUT_FILENO).ws_row; }
int error_width() { return window_of(STDERR_FILENO).ws_col; }

}  // namespace number_guesser::terminal
