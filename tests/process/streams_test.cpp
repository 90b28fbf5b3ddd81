// The real executable on pipes and broken streams.
#include "support/catch.hpp"
#include "support/child.hpp"

namespace number_guesser {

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

TEST_CASE("unseeded games differ") {
  Child shell(R"(for i in 1 2 3; do "$GAME" custom --min 1 --max 1000000000 </dev/null; done |
                 grep was | sort -u | grep -c was)",
              Pipes{});
  shell.finish();
  CHECK(shell.output() == "3\n");
}

}  // namespace number_guesser
