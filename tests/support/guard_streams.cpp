// Guards the standard streams in every test. Reading std::cin fails at once, and std::cout and
// std::cerr get the limit of a Printout, as ctest keeps all that they print.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>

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
    // A stream would swallow an exception. After this, Catch2 names the case that was running.
    std::fputs(
        "Something read std::cin, where nobody types during a test.\n"
        "In a game, use console.ask instead. In a test, use a std::istringstream.\n",
        stderr);
    std::abort();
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

class GuardStreams : public CatchListener {
 public:
  using CatchListener::CatchListener;

  /// By now Catch2 has taken the real buffer for its own reports, which may therefore be of any
  /// length. The constructor would be too early: Catch2 3 makes its listeners before its reporters.
  void testRunStarting(const Catch::TestRunInfo& /*run*/) override {
    guards_ = std::make_unique<StreamGuards>();
  }

 private:
  std::unique_ptr<StreamGuards> guards_;
};

}  // namespace

CATCH_REGISTER_LISTENER(GuardStreams)

}  // namespace number_guesser
