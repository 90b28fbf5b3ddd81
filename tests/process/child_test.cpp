// The tests' own way of starting programs.
#include "support/child.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "support/catch.hpp"

namespace number_guesser {

TEST_CASE("a test that ends early takes down all that it started") {
  // Every process that the child starts inherits this pipe, so it closes when the last has ended.
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  {
    const std::string command = "trap '' HUP; sleep 100 & echo started; wait";
    Child piped(command, Pipes{});
    Child on_screen(command, Terminal{});
    piped.expect("started");
    on_screen.expect("started");
  }
  close(ends[1]);
  pollfd closed{ends[0], POLLIN, 0};
  CHECK(poll(&closed, 1, 60'000) == 1);
  close(ends[0]);
}

}  // namespace number_guesser
