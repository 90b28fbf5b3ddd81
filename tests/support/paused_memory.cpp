// The memory game with seed 42 on the real terminal, but with a show that stands still after two
// numbers until a file named "go" exists. A test can then press keys in mid-show without a race.
#include <iostream>

#include "games/lent_to_compat.hpp"
#include "io/signals.hpp"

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

 private:
  std::unique_ptr<terminal::Hold> real_ = terminal::hold();
  int waits_ = 0;
};

void play() {
  Console console(terminal::input(), std::cout,
                  {terminal::prepare(), Colour::off, "", terminal::width});
  NumberGuesser guesser(42);
  terminal::postpone_endings();
  introduce_memory(console, Direction::forward);
  const Timing timing{{}, [] { return std::make_unique<PausingHold>(); }};
  const auto no_best = [] { return 0; };
  (void)play_levels(console, guesser, {}, timing, no_best, Stakes::record);
  std::cout.flush();
  terminal::end_if_asked();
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
