#include "games/flash.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <span>
#include <string>

#include "os/signals.hpp"

namespace number_guesser {
namespace {

using namespace std::chrono_literals;

/// Room to draw in, wiped when it ends. On a terminal it is the alternate screen, which keeps
/// no scrollback; ESC[2J would keep the numbers there, and ESC[3J would destroy the user's.
class Slate {
 public:
  explicit Slate(Console& console) : console_(console) {
    console_.show(console_.can_erase() ? "\033[?1049hRemember:\n" : "Remember:\n");
  }

  /// Starts new rows itself, so that the destructor knows how many to erase.
  void draw(Number number) {
    std::string text;
    if (drawn_ > 0) text += drawn_ % per_row_ == 0 ? '\n' : ' ';
    ++drawn_;
    console_.show(text + std::to_string(number));
  }

  ~Slate() {
    // Row by row, so that a terminal with no alternate screen loses our rows and no others.
    std::string erase = "\r\033[2K";
    const int number_rows = std::max(1, (drawn_ + per_row_ - 1) / per_row_);
    for (int row = 0; row < number_rows; ++row) erase += "\033[A\033[2K";  // Up to the heading.
    console_.show(console_.can_erase() ? erase + "\033[?1049l" : std::string(100, '\n'));
  }

 private:
  Console& console_;
  int per_row_ = std::max(1, console_.width() / 3);
  int drawn_ = 0;
};

/// How far the show has got.
struct Show {
  std::span<const Number> numbers;
  std::size_t shown = 0;
  std::chrono::milliseconds wait_left;
};

/// Shows the numbers until the end or an interruption, and wipes them.
terminal::Wait go_on_with(Show& show, Console& console, const Timing& timing,
                          terminal::Hold& hold) {
  const auto last_look = timing.interval == 0ms ? 0ms : 1000ms;
  Slate slate(console);
  for (const Number number : show.numbers.first(show.shown)) slate.draw(number);

  auto wait_began = timing.now();
  while (hold.wait(show.wait_left) == terminal::Wait::finished) {
    if (show.shown == show.numbers.size()) return terminal::Wait::finished;
    slate.draw(show.numbers[show.shown++]);
    show.wait_left = show.shown == show.numbers.size() ? last_look : timing.interval;
    wait_began = timing.now();
  }
  const auto waited = std::chrono::floor<std::chrono::milliseconds>(timing.now() - wait_began);
  show.wait_left -= std::min(waited, show.wait_left);
  return terminal::Wait::interrupted;
}

}  // namespace

terminal::Keys flash(Console& console, std::span<const Number> numbers, const Timing& timing) {
  Show show{.numbers = numbers, .wait_left = timing.interval};
  terminal::Keys keys = terminal::Keys::none;
  // Each pass ends with the slate wiped and then the hold released, which is when Ctrl-Z
  // acts. After `fg` the next pass shows the numbers only for the time that was left.
  while (!os::is_ending()) {
    const auto hold = timing.hold();
    const terminal::Wait end = go_on_with(show, console, timing, *hold);
    if (hold->discard_keys() == terminal::Keys::discarded) keys = terminal::Keys::discarded;
    if (end == terminal::Wait::finished) break;
  }
  return keys;
}

}  // namespace number_guesser
