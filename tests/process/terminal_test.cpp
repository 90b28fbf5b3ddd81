// The real executable on a terminal: its colour, its size and its echo.
#include <fcntl.h>
#include <unistd.h>

#include "support/catch.hpp"
#include "support/child.hpp"

namespace number_guesser {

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

TEST_CASE("the line is scaled to the terminal that shows it, although the guesses are piped") {
  Child game(R"(echo 1 | "$GAME" --secret 80)", Terminal{40});
  CHECK(game.finish() == 0);
  CHECK(has(game.output(), "\n|" + std::string(38, '-') + "^\r\n"));
}

TEST_CASE("a lost round's result is said again only if the window is too low to keep it in sight") {
  const auto repeats_result = [](Terminal window) {
    Child game(R"("$GAME" liar hard --seed 1)", window);
    game.type("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\nn\n");
    game.finish();
    CHECK(has(game.output(), "Out of attempts."));
    return has(game.output(), "You lost: the secret was");
  };
  CHECK(repeats_result({.columns = 80, .rows = 20}));
  CHECK_FALSE(repeats_result({.columns = 80, .rows = 60}));
}

TEST_CASE("piped input is echoed on a terminal") {
  Child game(R"(printf '61\n60\nn\n' | "$GAME" --secret 60)", Terminal{});
  CHECK(game.finish() == 0);
  CHECK(has(game.output(), "Pick a number: 61\r\n"));
}

TEST_CASE("typed input is left to the terminal to echo, and output to a file has no colour") {
  Child game(R"("$GAME" --secret 60 >said)", Terminal{});
  game.type("61\n60\nn\n");
  CHECK(game.finish() == 0);
  const std::string said = read_file(game.home() / "said");
  CHECK(has(said, "You are too HIGH"));
  CHECK_FALSE(has(said, "61"));
  CHECK_FALSE(has(said, "\033["));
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

TEST_CASE("a device is not called a missing history, and nor is a file that has no path") {
  const std::string command =
      GENERATE(R"("$GAME" --history /dev/null)", R"(unset HOME; "$GAME" --history '~/ana.csv')");
  CHECK(Child(command, Terminal{}).expect("I'm thinking").empty());
}

TEST_CASE("an error at launch is wrapped at 80 columns on a wide terminal") {
  Child shown(R"(echo name,mark >h.csv; "$GAME" stats --history h.csv)", Terminal{200});
  CHECK(shown.finish() == 1);
  std::string text = shown.output();
  std::erase(text, '\r');
  CHECK(text.size() > 160);
  CHECK(widest_line(text) <= 80);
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
  // The link that is named may be further along a chain than the one that was typed.
  const std::string typed = GENERATE_COPY(std::string("via"), link);
  Child shown("ln -s gone '" + link + "'; ln -s '" + link + R"(' via; "$GAME" stats --history ')" +
                  typed + "/h.csv'",
              Terminal{40});
  CHECK(shown.finish() == 1);
  CHECK(has(shown.output(), "\r\n" + link + "\r\nis a link to gone"));
}

}  // namespace number_guesser
