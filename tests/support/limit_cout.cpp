// Puts the limit of a Printout on std::cout and std::cerr too, as ctest keeps all that they print.
#include <iostream>
#include <optional>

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

class StreamLimit {
 public:
  explicit StreamLimit(std::ostream& stream) : stream_(stream) { stream_.rdbuf(&limited_); }
  StreamLimit(const StreamLimit&) = delete;
  StreamLimit& operator=(const StreamLimit&) = delete;
  ~StreamLimit() { stream_.rdbuf(real_); }

 private:
  std::ostream& stream_;
  std::streambuf* real_ = stream_.rdbuf();
  LimitedBuffer limited_{real_};
};

class LimitCout : public CatchListener {
 public:
  using CatchListener::CatchListener;

  /// By now Catch2 has taken the real buffer for its own reports, which may therefore be of any
  /// length. The constructor would be too early: Catch2 3 makes its listeners before its reporters.
  void testRunStarting(const Catch::TestRunInfo& /*run*/) override {
    on_cout_.emplace(std::cout);
    on_cerr_.emplace(std::cerr);
  }

 private:
  std::optional<StreamLimit> on_cout_;
  std::optional<StreamLimit> on_cerr_;
};

}  // namespace

CATCH_REGISTER_LISTENER(LimitCout)

}  // namespace number_guesser
