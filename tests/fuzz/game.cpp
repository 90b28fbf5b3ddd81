// A whole game's input. The first byte picks the game, the terminal and its width.
#include <cassert>

#include "number_guesser/memory.hpp"
#include "number_guesser/questions.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

struct NoWaiting : terminal::Hold {
  terminal::Wait wait(std::chrono::milliseconds /*duration*/) override {
    return terminal::Wait::finished;
  }
};

void play(Console& console, int choice) {
  NumberGuesser guesser(42);
  const auto until_done = [&](const auto& play_round) {
    while (play_round().outcome != Outcome::quit && ask_play_again(console)) {
    }
  };
  if (choice % 4 == 0) {
    until_done([&] { return guesser.play_round(console, {}); });
  } else if (choice % 4 == 1) {
    const auto range = ask_range(console, {});
    if (!range) return;
    const Rules rules{Feedback::coach, *range, choice / 4 + 1};
    until_done([&] { return guesser.play_round(console, rules); });
  } else if (const auto difficulty = ask_difficulty(console)) {
    const MemoryRules rules{choice % 4 == 2 ? Direction::forward : Direction::backward,
                            *difficulty};
    const Timing timing{{}, [] { return std::make_unique<NoWaiting>(); }};
    until_done([&] { return play_memory_run(console, guesser, rules, timing, 1); });
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  ScriptedConsole script({data + 1, data + size}, {false, true, false}, data[0] / 3);
  play(script.console, data[0]);
  assert(script.text().ends_with('\n'));
  std::istringstream output(script.text());
  for (std::string line; std::getline(output, line);) assert(printable(line) == line);
  return 0;
}

}  // namespace number_guesser
