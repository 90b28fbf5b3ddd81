// The real executable and its history file.
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "io/dates.hpp"
#include "os/environment.hpp"
#include "support/catch.hpp"
#include "support/child.hpp"
#include "support/history_file.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

/// Expects the game to play both rounds, with one warning, and gives its output.
std::string check_warns_once(Child& shell, const std::string& warning) {
  CHECK(shell.finish() == 0);
  CAPTURE(shell.output());
  CHECK(occurrences(shell.output(), "CORRECT") == 2);
  CHECK(occurrences(shell.output(), "cannot save") == 1);
  CHECK(has(shell.output(), warning));
  return shell.output();
}

void check_kept_in_spare(const std::string& setup, const std::string& history,
                         const std::string& warning) {
  Child shell(setup + "; " + win_twice + " --history " + history, Pipes{});
  CHECK_FALSE(has(check_warns_once(shell, warning), "could not be saved"));
  CHECK(occurrences(read_file(spare_of(shell, history)), saved_row) == 2);
}

void check_printed_on_leaving(const std::string& command, const std::string& warning) {
  Child shell(command, Pipes{});
  const std::string output = check_warns_once(shell, warning);
  const std::size_t count = output.find("number_guesser: 2 rounds could not be saved.");
  REQUIRE(count != std::string::npos);
  const Reading pasted = HistoryFile(version_1 + output.substr(output.find('\n', count))).read();
  CHECK(pasted.rounds.size() == version_1_rounds.size() + 2);
  CHECK(pasted.warnings.empty());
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

TEST_CASE("the saved date is the system's") {
  // It is asked before and after, in case midnight passes.
  Child shell("date +%F; " + win_twice + " --history h.csv >/dev/null; date +%F", Pipes{});
  shell.finish();
  const std::string row = lines_of(read_file(shell.home() / "h.csv")).back();
  CHECK(has(shell.output(), row.substr(0, row.find(',')) + '\n'));
}

TEST_CASE("a change of time zone reaches a program that is running") {
  const std::string zone_before = os::environment("TZ");
  setenv("TZ", "WEST12", 1);
  const Date in_the_west = os::today();
  setenv("TZ", "EAST-14", 1);
  CHECK(os::today() > in_the_west);
  if (zone_before.empty())
    unsetenv("TZ");
  else
    setenv("TZ", zone_before.c_str(), 1);
}

TEST_CASE("--no-save and stats write nothing") {
  Child shell(win_twice + R"( --no-save && "$GAME" stats)", Pipes{});
  CHECK(shell.finish() == 0);
  CHECK(has(shell.output(), "No rounds"));
  CHECK(std::filesystem::is_empty(shell.home()));
}

TEST_CASE("a history that cannot be written gets one warning, and its rounds wait") {
  check_kept_in_spare("mkdir here", "here", "here: Is a directory");
  check_kept_in_spare(": >file", "file/h.csv", "file/h.csv: ");
  check_kept_in_spare("mkfifo pipe", "pipe", "pipe: ");
  check_kept_in_spare("ln -s circle circle", "circle", "circle: ");
  // To take this folder for a missing one, and try to make it, would give "File exists".
  check_kept_in_spare("ln -s circle circle", "circle/h.csv",
                      "circle/h.csv: " + std::generic_category().message(ELOOP));
  if (std::filesystem::exists("/dev/full"))
    check_kept_in_spare(":", "/dev/full", "/dev/full: No space left");
}

TEST_CASE("rounds that no file will take are printed on leaving, ready to paste") {
  check_printed_on_leaving("unset HOME; " + win_twice, "no home");
  check_printed_on_leaving("HOME=relative; " + win_twice, "no home");
  check_printed_on_leaving("mkdir here; unset HOME; " + win_twice + " --history here", "here: ");
  check_printed_on_leaving("ulimit -f 0; " + win_twice, "history.csv: File too large");
}

TEST_CASE("a waiting round is on disk before the next prompt too") {
  Child game("mkdir here; exec " + sure_win + " --history here", Pipes{});
  game.type("5\n");
  game.expect("Play again?");
  game.kill(SIGKILL);
  CHECK(game.finish() == 128 + SIGKILL);
  CHECK(read_file(spare_of(game, "here")).ends_with(saved_row));
}

TEST_CASE("a dozen games at once put each round aside once, and then move each in once") {
  const std::string dozen =
      "for i in $(seq 12); do " + win_twice + " --history h.csv >/dev/null & done; wait; ";
  const std::string stats = R"("$GAME" stats --history h.csv; echo "status $?"; )";
  Child shell("echo name,mark >h.csv; " + dozen + stats + "rm h.csv; " + dozen + stats, Pipes{});
  CHECK(has(shell.expect("status 1"), "24 rounds are waiting"));
  const std::string afterwards = shell.expect("status 0");
  CHECK(has(afterwards, "  48 played"));
  CHECK_FALSE(has(afterwards, "waiting"));
  CHECK_FALSE(has(afterwards, "number_guesser: "));
  CHECK(occurrences(read_file(shell.home() / "h.csv"), "difficulty") == 1);
}

TEST_CASE("rounds that waited for an unplugged drive arrive, whichever way its file is named") {
  Child shell("ln -s drive/data data; " + win_twice + " --history data/h.csv; " +
                  "mkdir -p drive/data; cd drive; " + win_twice + " --history data/h.csv",
              Pipes{});
  CHECK(shell.finish() == 0);
  CHECK(occurrences(read_file(shell.home() / "drive/data/h.csv"), saved_row) == 4);
}

TEST_CASE("rounds that wait for the usual history arrive, however its fault is repaired") {
  const std::string repair =
      GENERATE(R"(rm "$file")", R"(rm "$file"; mv "$HOME" new_home; HOME=$PWD/new_home)",
               R"(rm "$file"; mv "${file%/*}" elsewhere; ln -s "$PWD/elsewhere" "${file%/*}")");
  Child shell("HOME=$PWD/home; file=\"$HOME/" + usual_file +
                  R"("; mkdir -p "${file%/*}"; ln -s /no_such_drive/h.csv "$file"; )" + win_twice +
                  "; " + repair + "; " + win_twice + R"(; "$GAME" stats)",
              Pipes{});
  CHECK(shell.finish() == 0);
  CAPTURE(shell.output());
  CHECK(has(shell.output(), "/waiting.csv until a save works"));
  CHECK(has(shell.output(), "  4 played"));
  CHECK_FALSE(has(shell.output(), "are waiting"));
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
  CHECK(occurrences(read_file(spare_of(shell, "h.csv")), saved_row) == 2);
  CHECK(read_file(shell.home() / "h.csv") == text);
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
      GENERATE("ln -s drive/data data", "mkdir data; ln -s ../drive/h.csv data/h.csv",
               "ln -s drive/data via; ln -s via data",
               "mkdir data; ln -s drive/h.csv via; ln -s ../via data/h.csv");
  const std::string file = GENERATE(" --history data/h.csv", R"( --history "$HOME/data/h.csv")");
  Child game(link + "; " + win_twice + file, Pipes{});
  check_warns_once(game, " is a link to ");
  Child stats(link + R"(; "$GAME" stats)" + file, Pipes{});
  CHECK(stats.finish() == 1);
  CHECK(has(stats.output(), "which is not there. Bring that back or, if it is gone for good,"));
}

TEST_CASE("no streak is claimed behind a chain of links to a drive that is gone") {
  const int links_between = GENERATE(0, 1, 3);
  Child game(R"(read go; echo 1 | "$GAME" daily)", Pipes{});
  std::filesystem::path link = game.home() / usual_file;
  std::filesystem::create_directories(link.parent_path());
  for (int count = 1; count <= links_between; ++count) {
    const std::string next = "link" + std::to_string(count);
    std::filesystem::create_symlink(next, link);
    link.replace_filename(next);
  }
  const std::filesystem::path on_drive = game.home() / "drive/h.csv";
  std::filesystem::create_symlink(on_drive, link);
  game.type("\n");
  CHECK(game.finish() == 0);
  CAPTURE(game.output());
  CHECK(has(game.output(), "Daily streak: unknown"));
  CHECK(
      has(game.output(), display(link) + " is a link to " + display(on_drive) + ", which is not"));
  CHECK(has(read_file(link.replace_filename("waiting.csv")), ",daily-"));
}

TEST_CASE("links to a file that is still to be made are followed") {
  const std::string links = GENERATE("ln -s real.csv h.csv",
                                     "mkdir via; ln -s via/link h.csv; ln -s ../real.csv via/link");
  Child shell(links + R"(; "$GAME" stats --history h.csv && )" + win_twice + " --history h.csv",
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
