// The real executable on pipes, terminals and broken streams.
#include <fcntl.h>
#include <unistd.h>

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

TEST_CASE("a terminal has colour unless the user says otherwise") {
  const auto has_colour = [](const std::string& command) {
    Child game(command, Terminal{});
    game.expect("Pick a number: ");
    game.type("\x04");
    game.expect("\r\nThe number was");
    return has(game.output(), "\033[");
  };
  CHECK(has_colour(R"("$GAME")"));
  CHECK(has_colour(R"(NO_COLOR= "$GAME")"));
  CHECK(has_colour(R"(NO_COLOR=1 "$GAME" --color=always)"));
  CHECK_FALSE(has_colour(R"(NO_COLOR=1 "$GAME")"));
  CHECK_FALSE(has_colour(R"(TERM=dumb "$GAME")"));
  CHECK_FALSE(has_colour(R"("$GAME" --color never)"));
}

TEST_CASE("the line is scaled to the terminal") {
  Child game(R"("$GAME" --secret 80)", Terminal{40});
  game.type("1\nq\n");
  CHECK(game.finish() == 0);
  CHECK(has(game.output(), "\n|" + std::string(38, '-') + "^\r\n"));
}

TEST_CASE("a terminal that was left non-blocking is played on, and left usable") {
  Child shell(R"("$GAME" --secret 6; head -n 1 | tr a-z A-Z)",
              Terminal{.leftover_flags = O_NONBLOCK});
  shell.expect("Pick a number: ");
  usleep(100'000);  // For the game to find that nothing has been typed yet.
  shell.type("6\nn\n");
  shell.expect("CORRECT");
  usleep(100'000);
  shell.type("usable\n");
  shell.expect("USABLE");
}

TEST_CASE("a missing history is named by its whole path on one line, but the usual one is not") {
  const std::string file = "the scores that we kept in the autumn term.csv";  // Over 40 columns.
  Child chosen(R"("$GAME" --history './)" + file + "'", Terminal{40});
  const std::filesystem::path whole = std::filesystem::canonical(chosen.home()) / file;
  CHECK(has(chosen.expect("I'm thinking"), "check the path:\r\n" + whole.string() + "\r\n"));

  Child usual(R"("$GAME")", Terminal{});
  CHECK(usual.expect("I'm thinking").empty());
}

TEST_CASE("an error at launch is wrapped on a narrow terminal, but not in a file") {
  const std::string command =
      GENERATE(R"("$GAME" no-such-game)", R"("$GAME" no-such-game >/dev/null)",
               R"("$GAME" stats --history .)");
  Child shown(command, Terminal{40});
  CHECK(shown.finish() != 0);
  std::string text = shown.output();
  std::erase(text, '\r');
  CHECK(widest_line(text) <= 40);

  Child kept(command + " 2>error", Terminal{40});
  kept.finish();
  std::replace(text.begin(), text.end() - 1, '\n', ' ');
  CHECK(read_file(kept.home() / "error") == text);
}

TEST_CASE("an error at launch is never wrapped inside the history's path") {
  const std::string folder = "Library/Application Support/my games";
  const std::string gone = "the drive that was plugged in at school";
  const auto error_after = [&](const std::string& setup) {
    Child shown("mkdir -p '" + folder + "'; " + setup + " '" + folder + "/h.csv'; " +
                    R"("$GAME" stats --history ')" + folder + "/h.csv'",
                Terminal{40});
    CHECK(shown.finish() == 1);
    return shown.output();
  };
  CHECK(has(error_after("echo name,mark >"), "cannot read\r\n" + folder + "/h.csv:\r\nit is not"));
  const std::string broken_link = error_after("ln -s '/" + gone + "/h.csv'");
  CHECK(occurrences(broken_link, folder + "/h.csv") == 2);
  CHECK(has(broken_link, gone + "/h.csv"));
}

TEST_CASE("an error at launch is never wrapped inside the name of a linked folder") {
  const std::string link = "the games that we played in the autumn term";  // Over 40 columns.
  Child shown("ln -s gone '" + link + R"('; "$GAME" stats --history ')" + link + "/h.csv'",
              Terminal{40});
  CHECK(shown.finish() == 1);
  CHECK(has(shown.output(), "\r\n" + link + "\r\nis a link to gone"));
}

}  // namespace number_guesser
