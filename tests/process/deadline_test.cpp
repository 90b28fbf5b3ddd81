// A signal ends even a game that is stuck. tests/support/stuck_game.cpp has the mistakes.
#include <csignal>
#include <map>

#include "support/catch.hpp"
#include "support/child.hpp"

namespace number_guesser {

TEST_CASE("one signal ends a game that is stuck, with its status, and more do not put that off") {
  Child pestered(R"(exec 3<&0
                    { read go <&3; while kill -s INT $$; do sleep 0.2; done; } >/dev/null 2>&1 &
                    exec "$STUCK_GAME" sleeps)",
                 Pipes{});
  pestered.expect("ready");
  pestered.type("go\n");

  const std::map<std::string, int> signal_for{
      {"prints", SIGINT}, {"sleeps", SIGQUIT}, {"holds", SIGTERM}, {"saves", SIGHUP}};
  std::map<std::string, Child> games;  // Side by side, so that the test waits only once.
  for (const auto& [how, signal] : signal_for) {
    Child& game =
        games.try_emplace(how, R"(ulimit -c 0; exec "$STUCK_GAME" )" + how, Pipes{}).first->second;
    game.expect("ready");
    game.kill(signal);
  }
  for (auto& [how, game] : games) {
    CAPTURE(how);
    CHECK(game.finish() == 128 + signal_for.at(how));
  }
  CHECK(pestered.finish() == 128 + SIGINT);
}

TEST_CASE("output that stops being read after the signal is dropped, but standard error is kept") {
  Child game(R"(mkfifo unread errors
                { read line; echo "$line"; until [ -e talked ]; do sleep 0.02; done; cat; } <errors &
                exec "$STUCK_GAME" talks 1<>unread 2>errors)",
             Pipes{});
  game.expect("ready");
  game.kill(SIGINT);
  CHECK(game.finish() == 128 + SIGINT);
  CHECK(game.output().ends_with("saved\n"));
}

}  // namespace number_guesser
