// Ways to leave a run. A signal saves as `quit` does, and then ends the game by that signal.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <map>

#include "support/catch.hpp"
#include "support/players.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

const std::string real_memory =
    R"(ulimit -c 0; exec "$GAME" memory --difficulty hard --history h.csv)";

void check_saved_and_ended(Child& game, int signal) {
  CHECK(game.finish() == 128 + signal);
  CHECK(read_file(game.home() / "h.csv").ends_with(",memory,hard,,,,lost,1\n"));
}

/// Whoever writes to it has to wait, for as long as the descriptor that this gives is open.
int make_full_pipe(const std::filesystem::path& path) {
  REQUIRE(mkfifo(path.c_str(), 0600) == 0);
  const int descriptor = open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  while (write(descriptor, ".", 1) == 1) {
  }
  REQUIRE(errno == EAGAIN);
  return descriptor;
}

}  // namespace

TEST_CASE("a signal saves the levels cleared, at a prompt or while the numbers show") {
  // The games show their numbers side by side, so that the test waits only once.
  std::map<int, Child> at_prompt;
  for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP})
    start_first_level(at_prompt.try_emplace(signal, real_memory, Pipes{}).first->second);
  const std::map<int, std::string> key_for_signal{{SIGINT, "\x03"}, {SIGQUIT, "\x1C"}};
  std::map<int, Child> in_show;
  for (const auto& [signal, key] : key_for_signal)
    start_first_level(in_show.try_emplace(signal, real_memory, Terminal{}).first->second);

  for (auto& [signal, game] : at_prompt) {
    finish_first_level(game);
    game.kill(signal);
    check_saved_and_ended(game, signal);
  }
  for (auto& [signal, game] : in_show) {
    finish_first_level(game);
    game.type("\n");
    game.expect("Remember:");
    game.type(key_for_signal.at(signal));
    check_saved_and_ended(game, signal);
  }
}

TEST_CASE("a signal after a guess at the daily puzzle still counts, also after many saved rounds") {
  const int signal = GENERATE(SIGTERM, SIGQUIT);
  const int rounds_before = GENERATE(0, 30);
  Child game("ulimit -c 0; exec " + sure_win + " --history h.csv", Pipes{});
  for (int round = 0; round < rounds_before; ++round) game.type("5\ny\n");
  game.type("daily\n40\n");
  game.expect("(10 left): 40\n");
  game.kill(signal);
  CHECK(game.finish() == 128 + signal);
  // On one date in eighty that guess is a hit.
  const bool hit = occurrences(game.output(), "CORRECT") > rounds_before;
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

TEST_CASE("a signal ends a game whose warning nobody takes") {
  Child game("read go; echo name,mark >h.csv; exec " + sure_win + " --history h.csv 2>unread",
             Pipes{});
  const int unread = make_full_pipe(game.home() / "unread");
  game.type("go\n5\n");
  game.expect("That took");  // Next, the round goes to the spare file, with a warning.
  game.kill(SIGTERM);
  CHECK(game.finish() == 128 + SIGTERM);
  CHECK(read_file(spare_of(game, "h.csv")).ends_with(saved_row));
  close(unread);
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
