// Each game played, saved and read back through the real executable.
#include <ctime>
#include <set>

#include "support/players.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

/// Starts the game in a time zone where it is about noon, so that no test meets midnight.
std::string launch(const std::string& arguments) {
  const auto hour = std::time(nullptr) / 3600 % 24;
  return "TZ=NOON" + std::to_string(hour - 12) + R"( "$GAME" )" + arguments;
}

/// Visits every game that keeps scores, and gives the rows that should follow, without their dates.
std::vector<std::string> play_every_game(Child& game) {
  std::vector<std::string> rows;
  const auto win = [&](const std::string& row_start) {
    rows.push_back(row_start + ",won," + std::to_string(win_round(game).guesses));
  };
  win("classic,,1,80,");
  game.type("liar\n");
  win("liar,medium,1,80,10");
  game.type("daily\n");
  game.expect("The daily puzzle of ");
  win("daily-" + game.expect(".") + ",medium,1,80,10");
  game.type("y\n");
  win("liar,medium,1,80,10");
  game.type("custom\n5\n5\n5\nmemory\nhard\n");
  rows.emplace_back("custom,,5,5,4,won,1");
  clear_first_level(game);
  rows.emplace_back("memory,hard,,,,lost,1");
  game.type("reverse\nyes\nstats\nquit\n");
  CHECK(game.finish() == 0);
  return rows;
}

Number secret_told_on_leaving(Child& game) {
  game.expect("Pick a number");
  game.type("daily\n");
  game.expect("The number was ");
  return std::stoll(game.expect("."));
}

}  // namespace

TEST_CASE("every game saves what was played, across switches, and stats reads it back") {
  Child game(launch("--history h.csv"), Pipes{});
  const std::vector<std::string> played = play_every_game(game);
  std::vector<std::string> saved;
  for (const std::string& row : lines_of(read_file(game.home() / "h.csv")))
    if (!row.starts_with("date")) saved.push_back(row.substr(row.find(',') + 1));
  CHECK(saved == played);
  for (const char* totals :
       {"Classic\n  1 round,", "Liar medium, 1 to 80 in 10 attempts\n  2 played, 100% won",
        "Daily\n  1 played, 100% won", "Custom, 5 to 5 in 4 attempts\n  1 played, 100% won",
        "hard    1 run, highest level 1"})
    CHECK(has(game.output(), totals));
  CHECK_FALSE(has(game.output(), "skipped"));
}

TEST_CASE("a sitting can still save after more shows of numbers than it may have files open") {
  Child game("ulimit -n 64; " + launch("memory easy --pace 0 --history h.csv"), Pipes{});
  for (int show = 0; show < 64; ++show) game.type("\nmemory easy --pace 0\n");
  game.type("custom --min 5 --max 5\n5\nn\n");
  CHECK(game.finish() == 0);
  CHECK(occurrences(game.output(), "Remember:") == 64);
  CHECK(read_file(game.home() / "h.csv").ends_with(saved_row));
}

TEST_CASE("--no-save holds in every game that the player switches to") {
  Child game(launch("--no-save"), Pipes{});
  play_every_game(game);
  CHECK(std::filesystem::is_empty(game.home()));
}

TEST_CASE("the ordinary rounds after the daily puzzle are dealt afresh") {
  // Six fair deals are all alike once in 80^5 runs.
  std::set<Number> after_playing;
  std::set<Number> after_second_visit;
  for (int launches = 0; launches < 6; ++launches) {
    Child game(launch("daily"), Pipes{});
    win_round(game);
    game.type("y\n");
    after_playing.insert(secret_told_on_leaving(game));
    game.expect("already played");
    game.type("y\n");
    after_second_visit.insert(secret_told_on_leaving(game));
  }
  CHECK(after_playing.size() > 1);
  CHECK(after_second_visit.size() > 1);
}

TEST_CASE("a player is told when another window has finished the puzzle first") {
  Child slow(launch("daily --history h.csv"), Pipes{});
  slow.expect("Only your first play to end counts");
  Child quick(launch("daily --history '" + (slow.home() / "h.csv").string() + "'"), Pipes{});
  const Win first = win_round(quick);
  quick.expect("Play an ordinary");

  win_round(slow);
  const std::string ending = slow.expect("Play an ordinary");
  CHECK(has(ending, "You have already played the puzzle of "));
  CHECK_FALSE(has(ending, "number_guesser daily"));
  CHECK(has(ending, "/10, won in " + std::to_string(first.guesses)));
}

TEST_CASE("only a liar round with no seed may have its lie after the fifth answer") {
  // With fair deals, 40 rounds have no late lie once in 10^10 runs.
  const auto late_lies = [](const std::string& arguments) {
    Child shell("for round in $(seq 40); do yes 1 | head -n 10 | " + launch(arguments) +
                    " --no-save; done | grep -c 'My lie was answer [6-9]'",
                Pipes{});
    shell.finish();
    return std::stoi(shell.output());
  };
  CHECK(late_lies("liar") > 0);
  CHECK(late_lies("liar --seed $round") == 0);
}

}  // namespace number_guesser
