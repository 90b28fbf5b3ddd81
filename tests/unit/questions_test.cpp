#include "games/dialogue.hpp"
#include "support/catch.hpp"
#include "support/one_game.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

auto asked(auto question, const std::string& typed) {
  ScriptedConsole script(typed);
  return question(script.console);
}

/// The range that the custom game settles on, after flags that have said `known`.
Range range_settled(ScriptedConsole& script, KnownNumbers known) {
  OneGame game;
  game.options.known = known;
  return std::get<Rules>(game.first_round(custom_game, script.console).result.value().rules).range;
}

bool plays_again(Console& console) { return ask_yes_or_no(console, play_again_prompt); }

}  // namespace

TEST_CASE("bounds are asked for until they make a range") {
  ScriptedConsole script("x\n-1000000001\n10\n9\n\n10\n");
  CHECK(range_settled(script, {}) == Range{10, 10});
  CHECK(occurrences(script.text(), "Lowest number: ") == 3);
  CHECK(has(script.text(), "the highest (9) cannot be below the lowest (10)"));
}

TEST_CASE("a bound must agree with the flags") {
  ScriptedConsole script("51\n38\n-1\n");
  CHECK(range_settled(script, {std::nullopt, 50, 37}) == Range{-1, 50});
  CHECK(has(script.text(), "cannot be below"));
  CHECK(has(script.text(), "--secret"));
  CHECK_FALSE(has(script.text(), "Highest number"));
}

TEST_CASE("quitting at a bound gives no range") {
  ScriptedConsole script("1\nquit\n5\n");
  CHECK_FALSE(OneGame().start(custom_game, script.console));
}

TEST_CASE("a difficulty is a number or a name") {
  CHECK(asked(ask_difficulty, "1\n") == Difficulty::easy);
  CHECK(asked(ask_difficulty, "0\n4\nmed\n\n Medium\n") == Difficulty::medium);
  CHECK(asked(ask_difficulty, "\uFF13\n") == Difficulty::hard);
  CHECK_FALSE(asked(ask_difficulty, "q\n1\n"));
}

TEST_CASE("play again takes yes or no in any case, and nothing else") {
  for (const char* typed : {"y", "YES", "nope\n\n7\nYes"}) CHECK(asked(plays_again, typed));
  for (const char* typed : {"n\ny", "No\ny", "yep\nN\ny", "quit\ny", ""})
    CHECK_FALSE(asked(plays_again, typed));
}

}  // namespace number_guesser
