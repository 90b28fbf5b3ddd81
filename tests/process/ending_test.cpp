// Ways to leave a run. A signal saves as `quit` does, and then ends the game by that signal.
#include <csignal>
#include <map>

#include "support/catch.hpp"
#include "support/players.hpp"

namespace number_guesser {
namespace {

const std::string real_memory = R"(exec "$GAME" memory --difficulty hard --history h.csv)";
const std::string one_level = ",memory,hard,,,,lost,1\n";

}  // namespace

TEST_CASE("a signal at a prompt saves the levels cleared") {
  // The games show their numbers side by side, so that the test waits only once.
  std::map<int, Child> games;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    games.try_emplace(signal, real_memory, Pipes{});
    start_first_level(games.at(signal));
  }
  for (auto& [signal, game] : games) {
    finish_first_level(game);
    game.kill(signal);
    CHECK(game.finish() == 128 + signal);
    CHECK(read_file(game.home() / "h.csv").ends_with(one_level));
  }
}

TEST_CASE("Ctrl-C while the numbers show saves the levels cleared") {
  Child game(real_memory, Terminal{});
  clear_first_level(game);
  game.type("\n");
  game.expect("Remember:");
  game.type("\x03");
  CHECK(game.finish() == 128 + SIGINT);
  CHECK(read_file(game.home() / "h.csv").ends_with(one_level));
}

TEST_CASE("a new best level holds in the next run and the next visit, even with saving off") {
  Child game(real_memory + " --no-save", Pipes{});
  clear_first_level(game);
  game.type("\n");
  game.expect("Remember:\n");
  const bool starts_with_ten = game.expect("Type the 4 numbers: ").starts_with("10");
  game.type(starts_with_ten ? "11\n" : "10\n");
  game.expect("New best on hard: level 1!");
  for (const char* typed : {"y\n", "classic\nmemory\nhard\n"}) {
    game.type(typed);
    CHECK(has(game.expect("Level 1 of 13"), "Your best on hard: level 1."));
  }
  game.type("quit\n");
  CHECK(game.finish() == 0);
  CHECK(std::filesystem::is_empty(game.home()));
}

TEST_CASE("a signal after a guess at the daily puzzle still counts") {
  Child game(R"(exec "$GAME" daily --history h.csv)", Pipes{});
  game.type("40\n");
  game.expect("(10 left): 40\n");
  game.kill(SIGTERM);
  CHECK(game.finish() == 128 + SIGTERM);
  // On one date in eighty that guess is a hit.
  const bool hit = has(game.output(), "CORRECT");
  CHECK(read_file(game.home() / "h.csv").ends_with(hit ? ",won,1\n" : ",medium,1,80,10,lost,1\n"));
}

TEST_CASE("half a line before a signal is no answer") {
  Child game(R"(exec "$GAME" --secret 6)", Pipes{});
  game.type("5\n6");
  game.expect("too LOW");
  game.kill(SIGTERM);
  CHECK(game.finish() == 128 + SIGTERM);
  CHECK_FALSE(has(game.output(), "CORRECT"));
}

TEST_CASE("a signal ends a game whose output nobody takes") {
  // The reader takes one line and then only holds the pipe open, so the game soon blocks.
  Child shell(R"(mkfifo out; yes 5 | "$GAME" --secret 6 >out & exec 3<out; read line <&3; sleep 1
                 kill $!; wait $!; echo "status $?")",
              Pipes{});
  shell.expect("status 143");
}

TEST_CASE("a signal that was ignored stays ignored") {
  Child game(R"(trap '' HUP; exec "$GAME" --secret 6)", Pipes{});
  game.expect("Pick a number: ");
  game.kill(SIGHUP);
  game.type("6\nn\n");
  CHECK(game.finish() == 0);
  CHECK(has(game.output(), "CORRECT"));
}

}  // namespace number_guesser
