// A warning may have to wait for its reader, so it must not use up the deadline before a save.
#include <csignal>
#include <iostream>

#include "os/signals.hpp"
#include "support/buffer_swap.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"

namespace number_guesser {
namespace {

/// A pause shows in that it keeps the clock's ticks out.
bool is_paused() {
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, nullptr, &blocked);
  return sigismember(&blocked, SIGALRM) == 1;
}

/// Stands in for the buffer of std::cout.
struct FlushCounter : std::streambuf {
  int sync() override {
    if (!is_paused()) ++flushes_before_pause;
    return 0;
  }

  int flushes_before_pause = 0;
};

}  // namespace

TEST_CASE("every warning about the history comes while the deadline's clock stands still") {
  const std::string typed = GENERATE("daily\n40\n", "memory easy\n", "stats\n", "5\n");
  const std::string history = GENERATE(as<std::string>{}, someone_elses, our_header + "junk\n");
  const HistoryFile file(history);
  std::istringstream in(typed + "stats\n");
  Printout out;
  Surroundings world = surroundings_of(in, out);
  int warnings = 0;
  world.warn = [&](std::string_view warning) {
    ++warnings;
    CAPTURE(typed, warning);
    CHECK(is_paused());
  };
  const std::vector<std::string> arguments{"custom", "--min=5", "--max=5",
                                           "--history=" + display(file.path)};
  Session session(parse_options(arguments), world);
  play_session(session);
  CHECK(warnings > 0);
  CHECK_FALSE(is_paused());
}

TEST_CASE("the pause for stats covers the spare files of other histories") {
  const Home home(our_header);
  std::filesystem::create_directories(home.folder);
  write_file(home.folder / "waiting-9.csv", someone_elses);
  std::string warnings;
  (void)stats_report({home.files()}, [&](std::string_view warning) {
    warnings += warning;
    CHECK(is_paused());
  });
  CHECK(has(warnings, "another history's spare file"));
}

TEST_CASE("a pause inside another does not end that one") {
  const os::DeadlinePause outer;
  { const os::DeadlinePause inner; }
  CHECK(is_paused());
}

TEST_CASE("a pause leaves a warning no output to flush, since no tick could end that wait") {
  FlushCounter counter;
  const BufferSwap swap(std::cout, counter);
  { const os::DeadlinePause pause; }
  CHECK(counter.flushes_before_pause == 1);
}

}  // namespace number_guesser
