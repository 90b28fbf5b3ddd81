// The real executable and its history file.
#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "support/catch.hpp"
#include "support/child.hpp"
#include "support/history_file.hpp"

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
  CHECK(shell.output().ends_with("number_guesser: 2 rounds could not be saved.\n"));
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
  CHECK(occurrences(read_file(shell.home() / usual_file), "difficulty") == 1);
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

TEST_CASE("a row that does not fit the disk is taken back") {
  Child shell("read go; ulimit -f 2; " + win_twice + " --history h.csv", Pipes{});
  // Shells count the limit in blocks of 512 or 1,024 bytes, so ask this one how much fits.
  Child probe("ulimit -f 2; trap '' XFSZ; yes >full 2>/dev/null", Pipes{});
  probe.finish();
  std::string text = "date,game,difficulty,min,max,attempts,result,score\n";
  text.resize(read_file(probe.home() / "full").size() - 20, '\n');
  write_file(shell.home() / "h.csv", text);
  shell.type("\n");
  CHECK(shell.finish() == 0);
  CHECK(has(shell.output(), "2 rounds could not be saved"));
  CHECK(read_file(shell.home() / "h.csv") == text);
}

TEST_CASE("a round that meets a lock is saved with the next, in order") {
  Child game(R"("$GAME" custom --min 5 --max 6 --attempts 1 --history h.csv)", Pipes{});
  const int descriptor = open((game.home() / "h.csv").c_str(), O_RDWR | O_CREAT, 0600);
  REQUIRE(lockf(descriptor, F_LOCK, 0) == 0);
  game.type("5\n");
  game.expect("another program has locked it");
  CHECK(std::filesystem::file_size(game.home() / "h.csv") == 0);
  close(descriptor);
  game.type("y\n5\nn\n");
  CHECK(game.finish() == 0);
  CHECK(occurrences(read_file(game.home() / "h.csv"), ",custom,") == 2);
  CHECK_FALSE(has(game.output(), "could not be saved"));
}

TEST_CASE("a file that another game creates while we wait for it gets no second header") {
  Child game(sure_win + " --history h.csv", Pipes{});
  const int descriptor = open((game.home() / "h.csv").c_str(), O_RDWR | O_CREAT, 0600);
  REQUIRE(lockf(descriptor, F_LOCK, 0) == 0);
  game.type("5\nn\n");
  game.expect("That took");  // Saving comes next.
  const std::string first = "date,game,difficulty,min,max,attempts,result,score\n1" + saved_row;
  REQUIRE(write(descriptor, first.data(), first.size()) == std::ssize(first));
  close(descriptor);
  CHECK(game.finish() == 0);
  CHECK(occurrences(read_file(game.home() / "h.csv"), "difficulty") == 1);
  CHECK(occurrences(read_file(game.home() / "h.csv"), saved_row) == 2);
}

TEST_CASE("a slow disk does not use up the wait for a lock") {
  const HistoryFile file(our_header);
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    if (++tries > 1) return terminal::try_append(path, text_after);
    usleep(2'100'000);
    return std::make_error_code(terminal::locked);
  });
  CHECK_FALSE(writer.append("2026-12-25", classic_win));
  CHECK(read_file(file.path) == our_header + classic_row);
}

TEST_CASE("a save's two looks at the file share one wait for locks") {
  const HistoryFile file(our_header);
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    if (++tries != 2) return std::make_error_code(terminal::locked);
    // This try uses up the wait, and then finds a change that calls for a second look.
    usleep(2'100'000);
    write_file(path, our_header + classic_row);
    return terminal::try_append(path, text_after);
  });
  const auto error = writer.append("2026-12-25", classic_win);
  CHECK(has(message_of(error), "another program has locked it"));
  CHECK(tries == 3);  // With a wait of its own, the second look would try again and again.
}

#ifdef F_SETLEASE
TEST_CASE("a file server's lease is waited for as a lock is") {
  const int lease = GENERATE(F_RDLCK, F_WRLCK);
  Child game(sure_win + " --history h.csv", Pipes{});
  write_file(game.home() / "h.csv", "");
  std::signal(SIGIO, SIG_IGN);  // It would tell us that someone wants the file.
  const int descriptor = open((game.home() / "h.csv").c_str(), O_RDONLY);
  if (fcntl(descriptor, F_SETLEASE, lease) != 0) {
    close(descriptor);
    WARN("This file system has no leases.");
    return;
  }
  game.type("5\nn\n");
  // The lease reads differently once the game has asked for the file.
  for (int tries = 0; tries < 30'000 && fcntl(descriptor, F_GETLEASE) == lease; ++tries)
    usleep(2'000);
  usleep(50'000);
  close(descriptor);
  CHECK(game.finish() == 0);
  CHECK_FALSE(has(game.output(), "cannot"));
  CHECK(read_file(game.home() / "h.csv").ends_with(saved_row));
}
#endif

TEST_CASE("after a signal during the wait for a lock, the file is not tried again") {
  Child game("exec " + sure_win + " --history h.csv", Pipes{});
  const int descriptor = open((game.home() / "h.csv").c_str(), O_RDWR | O_CREAT, 0600);
  REQUIRE(lockf(descriptor, F_LOCK, 0) == 0);
  game.type("5\n");
  game.expect("That took");  // Saving comes next.
  game.kill(SIGINT);
  game.expect("another program has locked it");
  close(descriptor);  // A second wait would now succeed.
  CHECK(game.finish() == 128 + SIGINT);
  const bool signal_was_late = has(game.output(), "Play again?");  // As on a very busy machine.
  CHECK(game.output().ends_with("1 round could not be saved.\n") != signal_was_late);
}

TEST_CASE("a leading ~/ is the home folder") {
  Child shell("mkdir elsewhere; cd elsewhere; " + win_twice + " '--history=~/scores.csv'", Pipes{});
  CHECK(shell.finish() == 0);
  CHECK(occurrences(read_file(shell.home() / "scores.csv"), saved_row) == 2);
  CHECK(std::filesystem::is_empty(shell.home() / "elsewhere"));
}

TEST_CASE("new folders are private under the data home, and only there") {
  namespace fs = std::filesystem;
  Child shell("umask 022; " + win_twice + "; " + win_twice + R"( --history "$HOME/class/h.csv")",
              Pipes{});
  CHECK(shell.finish() == 0);
  for (auto folder = fs::path(usual_file).parent_path(); !folder.empty();
       folder = folder.parent_path())
    CHECK(fs::status(shell.home() / folder).permissions() == fs::perms::owner_all);
  CHECK(fs::status(shell.home() / "class").permissions() == fs::perms{0755});
}

TEST_CASE("a pipe cannot go back to rounds above its header, and says so") {
  Child shell(
      R"(printf '1,classic,,1,80,,won,11,5\ndate,game,difficulty,min,max,attempts,result,age,score\n' |
                 "$GAME" stats --history /dev/stdin)",
      Pipes{});
  CHECK(shell.finish() == 1);
  CHECK(has(shell.output(), "cannot be read twice"));
}

// A Mac's /dev/fd/3 goes on from where its last reader stopped. Linux opens the file afresh each
// time, so there this test could not fail.
#ifdef __APPLE__
TEST_CASE("a second stats finds the header too, although /dev/fd keeps its position") {
  Child game(R"(read go; printf 'stats\nstats\n' | "$GAME" --history /dev/fd/3 3<h.csv)", Pipes{});
  write_file(game.home() / "h.csv",
             "2026-12-25,classic,,80,1,,won,4\n"
             "date,game,difficulty,max,min,attempts,result,score\n");
  game.type("\n");
  CHECK(game.finish() == 0);
  CHECK(occurrences(game.output(), "1 round, 4.0 guesses") == 2);
}
#endif

TEST_CASE("no game waits for a history that is a pipe, but stats at launch reads it") {
  Child game(R"(mkfifo pipe; printf 'stats\nmemory easy\ndaily\n' | "$GAME" --history pipe)",
             Pipes{});
  CHECK(game.finish() == 0);
  CHECK(occurrences(game.output(), "cannot read pipe during a game: it is a pipe") == 2);

  Child stats(R"(mkfifo pipe; echo 1,classic,,1,80,,won,4 >pipe & "$GAME" stats --history pipe)",
              Pipes{});
  CHECK(stats.finish() == 0);
  CHECK(has(stats.output(), "1 round, 4.0 guesses"));
}

TEST_CASE("a link to a folder that is gone is named, by saving and by stats") {
  const std::string link =
      GENERATE("ln -s drive/data data", "mkdir data; ln -s ../drive/h.csv data/h.csv");
  const std::string file = GENERATE(" --history data/h.csv", R"( --history "$HOME/data/h.csv")");
  check_warns_once(link + "; " + win_twice + file, " is a link to ");
  Child stats(link + R"(; "$GAME" stats)" + file, Pipes{});
  CHECK(stats.finish() == 1);
  CHECK(has(stats.output(), "which is not there. Bring that back, or use --history"));
}

TEST_CASE("a link to a file that is still to be made is followed") {
  Child shell(
      R"(ln -s real.csv h.csv; "$GAME" stats --history h.csv && )" + win_twice + " --history h.csv",
      Pipes{});
  CHECK(shell.finish() == 0);
  CHECK(occurrences(read_file(shell.home() / "real.csv"), saved_row) == 2);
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
