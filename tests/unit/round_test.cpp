#include "coach/halving.hpp"
#include "support/catch.hpp"
#include "support/one_game.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

constexpr Rules hundred_in_four{Feedback::coach, {1, 100}, 4};

struct Played {
  Result result;
  std::string text;
};

Played play(const Rules& rules, Number secret, const std::string& typed) {
  ScriptedConsole script(typed);
  OneGame game;
  game.options.known = {rules.range.low, rules.range.high, secret};
  game.options.attempts = rules.attempts;
  game.options.difficulty = rules.difficulty;
  game.options.hint = rules.hint;
  const GameRow& row = rules.feedback == Feedback::line ? classic_game : custom_game;
  const Result result = game.first_round(row, script.console).result.value();
  return {result, script.text()};
}

std::string halving_guesses(Range window, Number secret) {
  std::string typed;
  while (true) {
    const Number guess = middle(window);
    typed += std::to_string(guess) + '\n';
    if (guess == secret) return typed;
    window =
        still_possible(window, guess, answer_to(guess, secret, Hint::within_one), Hint::within_one);
  }
}

}  // namespace

TEST_CASE("only numbers in range count as guesses") {
  const auto [result, text] = play({}, 60, "abc\n\n1,000\n-1\nreveal\n60\n");
  CHECK(result == Result{Rules{}, Outcome::won, 1});
  CHECK(has(text, "Sorry, but 1000 is not a number between 1 and 80. Try again.\n"));
  CHECK(occurrences(text, "Sorry") == 4);
  CHECK(text.ends_with("That took 1 guess.\n"));
}

TEST_CASE("play_classic_round draws its secret from the seed, and draws a line after a miss") {
  ScriptedConsole script("10\n7\n");
  CHECK(NumberGuesser(42).play_classic_round(script.console) == Result{Rules{}, Outcome::won, 2});
  CHECK(has(script.text(), "You are too HIGH:\n      ^--|\n"));
}

TEST_CASE("the classic game counts a repeated guess") {
  CHECK(play({}, 60, "5\n5\n60\n").result.score == 3);
}

TEST_CASE("leaving in mid-round tells the number") {
  const auto [result, text] = play(GENERATE(Rules{}, hundred_in_four), 60, GENERATE("5\nq\n", "5"));
  CHECK(result.outcome == Outcome::quit);
  CHECK(text.ends_with("\nThe number was 60.\n"));
}

TEST_CASE("the line fits a narrow terminal") {
  ScriptedConsole script("1\n", on_terminal, 10);
  CHECK(NumberGuesser(0).play_classic_round(script.console, 80).score == 1);
  CHECK(has(script.text(), "\n|--------^\n"));
}

TEST_CASE("a custom round ends when the attempts run out") {
  const auto [result, text] = play(hundred_in_four, 37, "1\n2\n99\n38\n37\n");
  CHECK(result == Result{hundred_in_four, Outcome::lost, 4});
  CHECK(has(text, "You are too HIGH, but within 1!\nOut of attempts. The number was 37.\n"));
  CHECK_FALSE(has(text, "^"));
}

TEST_CASE("the last attempt can win") {
  CHECK(play(hundred_in_four, 37, "1\n2\n3\n37\n").result.outcome == Outcome::won);
}

TEST_CASE("bad input and repeats cost no attempt") {
  const auto [result, text] = play(hundred_in_four, 37, "50\nx\n101\n050\n\n37\n");
  CHECK(result.score == 2);
  CHECK(occurrences(text, "(3 left)") == 5);
  CHECK(has(text, "already tried 50"));
}

TEST_CASE("a repeat of an earlier guess is as free as one of the last") {
  const auto [result, text] = play(hundred_in_four, 37, "10\n20\n10\n37\n");
  CHECK(result.score == 3);
  CHECK(has(text, "You already tried 10, so that costs no attempt."));
}

TEST_CASE("the cheat is free, and marks the round") {
  const auto [result, text] = play(hundred_in_four, 37, GENERATE("-1\n37\n", "Reveal\n37\n"));
  CHECK(result == Result{hundred_in_four, Outcome::won, 1, Secrecy::revealed});
  CHECK(has(text, "The number is 37.\n"));
  CHECK(has(text, "was revealed"));
}

TEST_CASE("-1 is a guess where it lies in the range") {
  constexpr Rules rules{Feedback::coach, {-5, 5}, 4};
  CHECK(play(rules, 3, "-1\n3\n").result == Result{rules, Outcome::won, 2});
  CHECK(play(rules, 3, "reveal\n3\n").result.secrecy == Secrecy::revealed);
}

TEST_CASE("halving wins every secret at every difficulty") {
  const Rules rules = custom_rules(GENERATE(Difficulty::easy, Difficulty::medium, Difficulty::hard),
                                   Hint::within_one);
  for (Number secret = rules.range.low; secret <= rules.range.high; ++secret) {
    const auto [result, text] = play(rules, secret, halving_guesses(rules.range, secret));
    REQUIRE(result.outcome == Outcome::won);
    REQUIRE(has(text, "You played perfectly.\nThe win was certain"));
  }
}

TEST_CASE("without the hint a near miss sounds like any other") {
  const auto [result, text] = play(custom_rules(Difficulty::easy, Hint::none), 7, "6\n8\n7\n");
  CHECK(result.score == 3);
  CHECK_FALSE(has(text, "within 1"));
}

TEST_CASE("a narrow terminal breaks no number of the opening in two") {
  ScriptedConsole script("", on_terminal, 40);
  (void)NumberGuesser(0).play_classic_round(script.console);
  OneGame custom;
  custom.options.difficulty = Difficulty::medium;
  custom.first_round(custom_game, script.console);
  CHECK(occurrences(script.text(), "I'm thinking of a number between 1 and\n") == 2);
}

}  // namespace number_guesser
