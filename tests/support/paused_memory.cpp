// The memory game with seed 42 on the real terminal, but with a show that stands still after two
// numbers until a file named "go" exists. A test can then press keys in mid-show without a race.
// A file named "stop" stops the job there, as SIGSTOP from another window would.
#include <csignal>
#include <iostream>

#include "io/errors.hpp"
#include "os/environment.hpp"
#include "os/signals.hpp"
#include "support/play_session.hpp"

namespace number_guesser {
namespace {

class PausingHold : public terminal::Hold {
 public:
  terminal::Wait wait(std::chrono::milliseconds /*duration*/) override {
    if (++waits_ <= 2) return terminal::Wait::finished;
    while (!std::filesystem::exists("go")) {
      if (std::filesystem::remove("stop")) std::raise(SIGSTOP);
      if (real_->wait(std::chrono::milliseconds(5)) == terminal::Wait::interrupted)
        return terminal::Wait::interrupted;
    }
    return terminal::Wait::finished;
  }

  terminal::Keys discard_keys() override { return real_->discard_keys(); }

 private:
  std::unique_ptr<terminal::Hold> real_ = terminal::hold();
  static inline int waits_ = 0;  ///< Of all holds, so that the show stands still after `fg` too.
};

/// On a Mac, a call on the terminal in which the job has stopped ends in EINTR. With a handler for
/// SIGCONT, it does so on Linux too.
void interrupt_stopped_calls() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) {};
  sigaction(SIGCONT, &action, nullptr);
}

void play() {
  interrupt_stopped_calls();
  const terminal::Traits traits = terminal::prepare();
  const auto pausing_hold = [] { return std::make_unique<PausingHold>(); };
  const std::vector<std::string> arguments{"memory", "easy", "--seed=42", "--color=never"};
  Session session(parse_options(arguments), {.in = terminal::input(),
                                             .out = std::cout,
                                             .traits = traits,
                                             .warn = report_warning,
                                             .today = os::today,
                                             .hold = pausing_hold,
                                             .terminal_width = terminal::width,
                                             .terminal_height = terminal::height,
                                             .folder_for_spares = own_folder()});
  os::postpone_endings();
  play_session(session);
  std::cout.flush();
  os::end_if_asked();
}

}  // namespace
}  // namespace number_guesser

int main() {
  try {
    number_guesser::play();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
