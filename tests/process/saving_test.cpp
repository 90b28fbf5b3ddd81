// The real executable and its history file.
#include <csignal>

#include "support/catch.hpp"
#include "support/child.hpp"

namespace number_guesser {
namespace {

const std::string sure_win = R"("$GAME" custom --min 5 --max 5)";
const std::string win_twice = R"(printf '5\ny\n5\nn\n' | )" + sure_win;
const std::string saved_row = ",custom,,5,5,4,won,1\n";

#ifdef __APPLE__
const std::string usual_file = "Library/Application Support/number_guesser/history.csv";
#else
const std::string usual_file = ".local/share/number_guesser/history.csv";
#endif

/// Expects the game to play both rounds, with one warning.
void check_warns_once(const std::string& command, const std::string& warning) {
  Child shell(command, Pipes{});
  CHECK(shell.finish() == 0);
  CAPTURE(shell.output());
  CHECK(occurrences(shell.output(), "CORRECT") == 2);
  CHECK(occurrences(shell.output(), "cannot save") == 1);
  CHECK(has(shell.output(), warning));
}

}  // namespace

TEST_CASE("a round is on disk before the next prompt, so kill -9 loses nothing") {
  Child game("exec " + sure_win, Pipes{});
  game.type("5\n");
  game.expect("Play again?");
  game.kill(SIGKILL);
  CHECK(game.finish() == 128 + SIGKILL);
  CHECK(read_file(game.home() / usual_file).ends_with(saved_row));
}

TEST_CASE("forty games at once lose no round") {
  Child shell("for i in $(seq 40); do " + win_twice + R"( >/dev/null & done; wait; "$GAME" stats)",
              Pipes{});
  CHECK(shell.finish() == 0);
  CHECK(has(shell.output(), "  80 played"));
  CHECK_FALSE(has(shell.output(), "skipped"));
  CHECK(shell.output().ends_with(usual_file + '\n'));
}

TEST_CASE("the date is the local day") {
  // These zones are 26 hours apart, so they never share a day.
  Child shell("for TZ in WEST12 EAST-14; do export TZ; " + win_twice +
                  " --history h >/dev/null; done; grep won h | cut -d, -f1 | sort -u",
              Pipes{});
  shell.finish();
  CHECK(lines_of(shell.output()).size() >= 2);
}

TEST_CASE("--no-save and stats write nothing") {
  Child shell(win_twice + R"( --no-save && "$GAME" stats)", Pipes{});
  CHECK(shell.finish() == 0);
  CHECK(has(shell.output(), "No rounds"));
  CHECK(std::filesystem::is_empty(shell.home()));
}

TEST_CASE("the memory game remembers its best with saving off") {
  Child game(R"(printf '\n762450\n\n10\ny\nq\n' |
                "$GAME" memory --difficulty easy --seed 42 --pace 0 --no-save)",
             Pipes{});
  game.expect("New best on easy: level 1!");
  game.expect("Your best on easy: level 1.");
  CHECK(game.finish() == 0);
  CHECK(occurrences(game.output(), "cannot erase") == 1);
}

TEST_CASE("a history that cannot be written gets one warning, and play goes on") {
  check_warns_once("unset HOME; " + win_twice, "no home");
  check_warns_once("HOME=relative; " + win_twice, "no home");
  check_warns_once("mkdir here; " + win_twice + " --history here", "here: Is a directory");
  check_warns_once(": >file; " + win_twice + " --history file/h.csv", "file/h.csv: ");
  check_warns_once("ulimit -f 0; " + win_twice, "history.csv: File too large");
  check_warns_once("mkfifo pipe; " + win_twice + " --history pipe", "pipe: ");
  if (std::filesystem::exists("/dev/full"))
    check_warns_once(win_twice + " --history /dev/full", "/dev/full: No space left");
}

#ifndef __APPLE__
TEST_CASE("XDG_DATA_HOME counts only when it is absolute") {
  const auto saves_to = [](const std::string& value, const std::string& file) {
    Child shell("export XDG_DATA_HOME=" + value + "; " + win_twice, Pipes{});
    shell.finish();
    return occurrences(read_file(shell.home() / file), saved_row) == 2;
  };
  CHECK(saves_to(R"("$HOME/data")", "data/number_guesser/history.csv"));
  CHECK(saves_to("data", usual_file));
  CHECK(saves_to("", usual_file));
}
#endif

}  // namespace number_guesser
