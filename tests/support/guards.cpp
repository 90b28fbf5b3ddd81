// Guards every test against mistakes that would hang it or let it pass. Reading std::cin and
// calling exit() fail at once. std::cout and std::cerr get the limit of a Printout, as ctest keeps
// all that they print.
#include <cstdlib>
#include <iostream>
#include <memory>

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

/// Without it, a test would wait for the real keyboard, with no prompt in sight.
class RefusingBuffer : public std::streambuf {
  int_type underflow() override {
    abort_test(
        "Something read std::cin, where nobody types during a test.\n"
        "In a game, use console.ask instead. In a test, use a std::istringstream.\n");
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

// `refuse_exit` is called on the way out, with no argument, so this is global.
bool is_case_running = false;

/// After exit(0), ctest would report a pass, even if a check had failed or cases were left to run.
void refuse_exit() {
  if (!is_case_running) return;
  abort_test(
      "Something called exit(), which ends the whole program, and so cut this test short.\n"
      "In a game, end the round instead: return {Outcome::quit} if the player leaves,\n"
      "and round_to_save(...) after a win or a loss. In a test, use return or REQUIRE.\n");
}

class Guards : public CatchListener {
 public:
  using CatchListener::CatchListener;

  /// By now Catch2 has taken the real buffer for its own reports, which may therefore be of any
  /// length. The constructor would be too early: Catch2 3 makes its listeners before its reporters.
  void testRunStarting(const Catch::TestRunInfo& /*run*/) override {
    streams_ = std::make_unique<StreamGuards>();
    std::atexit(refuse_exit);
  }

  void testCaseStarting(const Catch::TestCaseInfo& /*test*/) override { is_case_running = true; }
  void testCaseEnded(const Catch::TestCaseStats& /*test*/) override { is_case_running = false; }

 private:
  std::unique_ptr<StreamGuards> streams_;
};

}  // namespace

CATCH_REGISTER_LISTENER(Guards)

}  // namespace number_guesser
