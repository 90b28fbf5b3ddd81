// The tests' own way of starting programs.
#include "support/child.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "support/catch.hpp"
#include "support/other_process.hpp"

namespace number_guesser {
namespace {

const std::string stubborn = "trap '' HUP; sleep 100 & echo started; wait";

bool leaves_no_process(const std::function<void()>& test) {
  // Every process that the test starts inherits this pipe, so it closes when the last has ended.
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  test();
  close(ends[1]);
  pollfd closed{ends[0], POLLIN, 0};
  const bool has_closed = poll(&closed, 1, static_cast<int>(patience().count())) == 1;
  close(ends[0]);
  return has_closed;
}

}  // namespace

TEST_CASE("a test that ends early takes down all that it started") {
  CHECK(leaves_no_process([] {
    Child piped(stubborn, Pipes{});
    Child on_screen(stubborn, Terminal{});
    piped.expect("started");
    on_screen.expect("started");
  }));
}

TEST_CASE("so does a test that runs no destructor, as after Ctrl-C") {
  const auto start_and_die = []() -> bool {
    Child shell(stubborn, Pipes{});
    shell.expect("started");
    std::filesystem::remove(shell.home());
    _exit(0);
  };
  CHECK(leaves_no_process([&] { CHECK(is_so_in_other_process(start_and_die)); }));
}

TEST_CASE("output that does not end fails a test") {
  std::string message;
  try {
    Child("yes", Pipes{}).finish();
  } catch (const std::runtime_error& error) {
    message = error.what();
  }
  CHECK(message.starts_with("The output did not end"));
}

}  // namespace number_guesser
