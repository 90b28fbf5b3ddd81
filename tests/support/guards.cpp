// Guards every test against mistakes that would hang it or let it pass. Reading std::cin and
// calling exit() fail at once. std::cout and std::cerr get the limit of a Printout, as ctest keeps
// all that they print.
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "support/abort_test.hpp"
#include "support/buffer_swap.hpp"
#include "support/catch.hpp"
#include "support/printout.hpp"

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
using CatchListener = Catch::EventListenerBase;
#else
using CatchListener = Catch::TestEventListenerBase;
#endif

namespace number_guesser {
namespace {

/// The case that is running, and then its sections. Global, since `refuse_exit` takes no argument.
std::vector<std::string> running_sections;

std::string where_it_happened() {
  std::string lines = "It happened in this test:\n";
  for (const std::string& name : running_sections) lines += "  " + name + '\n';
  return lines;
}

/// After exit(0), ctest would report a pass, even if a check had failed or cases were left to run.
void refuse_exit() {
  if (running_sections.empty()) return;
  // exit() has destroyed Catch2 3's INFO lines by now, so its own report would read freed memory.
  std::signal(SIGABRT, SIG_DFL);
  abort_test(
      "Something called exit(), which ends the whole program, and so cut a test short.\n"
      "In a game, end the round instead: return {Outcome::quit} if the player leaves,\n"
      "and round_to_save(...) after a win or a loss. In a test, use return or REQUIRE.\n" +
      where_it_happened());
}

/// Without it, a test would wait for the real keyboard, with no prompt in sight.
class RefusingBuffer : public std::streambuf {
  int_type underflow() override {
    abort_test(
        "Something read std::cin, where nobody types during a test.\n"
        "In a game, use console.ask instead. In a test, use a std::istringstream.\n" +
        where_it_happened());
  }
};

struct StreamGuards {
  RefusingBuffer for_cin;
  LimitedBuffer for_cout{std::cout.rdbuf()};
  LimitedBuffer for_cerr{std::cerr.rdbuf()};
  BufferSwap on_cin{std::cin, for_cin};
  BufferSwap on_cout{std::cout, for_cout};
  BufferSwap on_cerr{std::cerr, for_cerr};
};

class Guards : public CatchListener {
 public:
  using CatchListener::CatchListener;

  /// By now Catch2 has taken the real buffer for its own reports, which may therefore be of any
  /// length. The constructor would be too early: Catch2 3 makes its listeners before its reporters.
  void testRunStarting(const Catch::TestRunInfo& /*run*/) override {
    streams_ = std::make_unique<StreamGuards>();
    std::atexit(refuse_exit);
  }

  /// Catch2 counts a whole case as a section too.
  void sectionStarting(const Catch::SectionInfo& section) override {
    running_sections.push_back(section.name);
  }

  void sectionEnded(const Catch::SectionStats& /*section*/) override {
    running_sections.pop_back();
  }

 private:
  std::unique_ptr<StreamGuards> streams_;
};

}  // namespace

CATCH_REGISTER_LISTENER(Guards)

}  // namespace number_guesser
