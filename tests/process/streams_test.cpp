// The real executable on pipes and broken streams.
#include <fcntl.h>

#include <csignal>

#include "support/catch.hpp"
#include "support/child.hpp"

namespace number_guesser {
namespace {

/// Answers the first prompt, so that the game's next read finds nothing and may not wait.
void answer_on_non_blocking_input(Child& game, std::string_view line) {
  game.expect("Pick a number");
  REQUIRE(fcntl(game.shared_input(), F_SETFL, O_NONBLOCK) == 0);
  game.type(line);
  const auto is_blocking = [&] { return (fcntl(game.shared_input(), F_GETFL) & O_NONBLOCK) == 0; };
  wait_until(is_blocking);
  INFO("The game has to make its input blocking again, or it could wait only by spinning.");
  REQUIRE(is_blocking());
}

}  // namespace

TEST_CASE("another program can play over pipes") {
  Child game(R"("$GAME" --secret 60)", Pipes{});
  game.expect("Pick a number: ");
  game.type("5\r");  // The reply must not wait for an LF that may never come,
  game.expect("too LOW");
  game.type("\n61\n6");  // nor for the rest of a later line.
  game.expect("too HIGH");
  game.type("0\n");
  game.expect("That took 3 guesses.\nPlay again? (y/n): ");
  game.type("n\n");
  CHECK(game.finish() == 0);
}

TEST_CASE("output that cannot be written gives status 1, without waiting for input") {
  Child game(GENERATE(R"("$GAME" >&-)", R"("$GAME" --help >&-)", R"("$GAME" memory >&-)"), Pipes{});
  CHECK(game.finish() == 1);
  CHECK(has(game.output(), "cannot write"));
}

TEST_CASE("a reader that leaves stops endless input") {
  Child shell(R"(yes 5 | { "$GAME" --secret 6; echo "status $?" >&2; } | head -n 1)", Pipes{});
  shell.finish();
  CHECK(has(shell.output(), "status 1\n"));
}

TEST_CASE("input that cannot be read is the end of input") {
  Child game(GENERATE(R"("$GAME" --secret 6 <&-)", R"("$GAME" --secret 6 <.)"), Pipes{});
  CHECK(game.finish() == 0);
  CHECK(game.output().ends_with("The number was 6.\n"));
}

TEST_CASE("input that is made non-blocking during play has not ended") {
  Child game(R"("$GAME" --secret 6)", Pipes{});
  answer_on_non_blocking_input(game, "5\n");
  game.type("6\nn\n");
  CHECK(game.finish() == 0);
  CHECK(has(game.output(), "That took 2 guesses."));
}

TEST_CASE("a signal still saves and ends a game whose input was made non-blocking") {
  Child game(R"(exec "$GAME" daily --history h.csv)", Pipes{});
  answer_on_non_blocking_input(game, "40\n");
  game.expect("(10 left): 40\n");
  game.kill(SIGTERM);
  CHECK(game.finish() == 128 + SIGTERM);
  CHECK(has(read_file(game.home() / "h.csv"), ",daily-"));
}

TEST_CASE("unseeded games differ") {
  Child shell(R"(for i in 1 2 3; do "$GAME" custom --min 1 --max 1000000000 </dev/null; done |
                 grep was | sort -u | grep -c was)",
              Pipes{});
  shell.finish();
  CHECK(shell.output() == "3\n");
}

}  // namespace number_guesser
