// The memory game with seed 42 on the real terminal, but with a show that stands still after two
// numbers until a file named "go" exists. A test can then press keys in mid-show without a race.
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
    while (!std::filesystem::exists("go"))
      if (real_->wait(std::chrono::milliseconds(5)) == terminal::Wait::interrupted)
        return terminal::Wait::interrupted;
    return terminal::Wait::finished;
  }

  terminal::Keys discard_keys() override { return real_->discard_keys(); }

 private:
  std::unique_ptr<terminal::Hold> real_ = terminal::hold();
  int waits_ = 0;
};

void play() {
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
