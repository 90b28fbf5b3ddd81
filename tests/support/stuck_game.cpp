// Usage: stuck_game HOW
// A game with a mistake in it. It says "ready", and then does what HOW names.
#include <poll.h>
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <thread>

#include "os/hold.hpp"
#include "os/signals.hpp"

namespace number_guesser {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void loop(std::string_view how) {
  [[maybe_unused]] const auto hold = how == "holds" ? terminal::hold() : nullptr;
  std::cout << "ready" << std::endl;
  while (true) {
    if (how == "prints") std::cout << '.' << std::flush;
    if (how == "saves") {
      const os::DeadlinePause pause;
      std::this_thread::sleep_for(10ms);
    } else {
      std::this_thread::sleep_for(how == "sleeps" ? 100'000ms : 10ms);
    }
  }
}

/// A byte at a time: a Mac calls a named pipe writable while one is free, and more would wait.
void fill_standard_error() {
  pollfd ready{STDERR_FILENO, POLLOUT, 0};
  while (poll(&ready, 1, 0) == 1) std::cerr << '.';
}

/// Not stuck by itself: its last words are more than a pipe holds, and it saves only after them.
/// Meanwhile standard error is full, and a file named "talked" asks for it to be read.
void talk_and_then_save() {
  std::cerr << "ready\n";
  while (!os::is_ending()) std::this_thread::sleep_for(10ms);
  fill_standard_error();
  std::cout << std::string(5'000'000, '.') << std::flush;
  std::ofstream("talked").close();
  std::cerr << "saved\n";
}

}  // namespace
}  // namespace number_guesser

int main(int argc, char** argv) {
  using namespace number_guesser;
  if (argc != 2) return 2;
  os::postpone_endings();
  if (std::string_view(argv[1]) != "talks") loop(argv[1]);
  talk_and_then_save();
  os::end_if_asked();
}
