#include <set>

#include "games/game.hpp"
#include "support/catch.hpp"
#include "support/one_game.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

/// Input that answers the computer's latest guess, falsely at the answers listed in `lies`.
class Thinker : public std::streambuf {
 public:
  Thinker(Number secret, std::set<int> lies) : secret_(secret), lies_(std::move(lies)) {}

  Printout screen;
  std::vector<Number> asked;

 private:
  int_type underflow() override {
    const std::string text = screen.str();
    const Number guess = std::stoll(text.substr(text.rfind("Is it ") + 6));
    asked.push_back(guess);
    const bool lies_now = lies_.contains(static_cast<int>(asked.size()));
    answer_ = (guess < secret_) != lies_now ? "higher\n" : "lower\n";
    if (guess == secret_) answer_ = "yes\n";
    setg(answer_.data(), answer_.data(), answer_.data() + answer_.size());
    return answer_.front();
  }

  Number secret_;
  std::set<int> lies_;
  std::string answer_;
};

void play_reverse_round(Console& console, Range range, Lies lies) {
  OneGame game;
  game.options.known = {range.low, range.high, {}};
  game.options.lies = lies;
  CHECK_FALSE(game.first_round(reverse_game, console).result);
}

std::string play_against(Thinker& thinker, Range range, Lies lies) {
  std::istream in(&thinker);
  Console console(in, thinker.screen, {});
  play_reverse_round(console, range, lies);
  return thinker.screen.str();
}

std::string answered(Range range, const std::string& typed) {
  ScriptedConsole script(typed);
  play_reverse_round(script.console, range, Lies::none);
  return script.text();
}

}  // namespace

TEST_CASE("halving reaches both ends of any range within the guesses it promises") {
  for (const Range range : {classic_range, widest_range, {-4, -1}, {7, 7}, {1, 128}})
    for (const Number secret : {range.low, range.high}) {
      Thinker thinker(secret, {});
      const std::string text = play_against(thinker, range, Lies::none);
      CAPTURE(text);
      CHECK(has(text, "Your number is " + std::to_string(secret) + ". That took " +
                          std::to_string(thinker.asked.size())));
      const Number promised = std::stoll(text.substr(text.find("at most ") + 8));
      CHECK((secret == range.high ? std::ssize(thinker.asked) == promised
                                  : std::ssize(thinker.asked) <= promised));
      CHECK(widest_line(text) <= 80);
    }
  CHECK(has(answered({-4, -1}, ""), "Is it -3?"));  // The lower middle, also below zero.
}

TEST_CASE("every spelling of an answer") {
  for (const char* typed : {"Higher", "h", "+", ">", "TOO  low"})
    CHECK(has(answered(classic_range, typed), "Is it 60?"));
  for (const char* typed : {"lower", "L", "-", "<", "too high"})
    CHECK(has(answered(classic_range, typed), "Is it 20?"));
  for (const char* typed : {"yes", "Y", "=", "correct"})
    CHECK(has(answered(classic_range, typed), "is 40."));
  const std::string text = answered(classic_range, "high\nlow\nno\n41\n\nyes\n");
  CHECK(occurrences(text, "either direction") == 3);
  CHECK(text.ends_with("That took 1 guess.\n"));
}

TEST_CASE("answers that conflict are quoted") {
  CHECK(answered({1, 7}, "h\nl\nl\n")
            .ends_with("No number fits: you said \"higher\" for 4 and \"lower\" for 5.\n"));
  CHECK(answered({1, 3}, "h\nh\n")
            .ends_with("you said \"higher\" for 3, but the range ends at 3.\n"));
  CHECK(
      answered({5, 5}, "l\n").ends_with("you said \"lower\" for 5, but the range starts at 5.\n"));
}

TEST_CASE("one lie anywhere hides no number for more than 10 guesses, and is found out") {
  for (Number secret = 1; secret <= 80; ++secret)
    for (int lie = 1; lie <= 10; ++lie) {
      Thinker thinker(secret, {lie});
      const std::string text = play_against(thinker, classic_range, Lies::one);
      CAPTURE(text);
      REQUIRE(thinker.asked.size() <= 10);
      REQUIRE(has(text, "Your number is " + std::to_string(secret) + '.'));
      if (lie >= std::ssize(thinker.asked)) {
        REQUIRE(text.ends_with("You did not lie.\n"));
        break;  // Any later place for the lie gives the same round.
      }
      const Number about = thinker.asked.at(static_cast<std::size_t>(lie - 1));
      REQUIRE(text.ends_with("Your lie was answer " + std::to_string(lie) + ", about " +
                             std::to_string(about) + ".\n"));
    }
}

TEST_CASE("two lies end in no number, never in a loop") {
  for (const Number secret : {1, 33, 80}) {
    Thinker thinker(secret, {1, GENERATE(2, 3, 4)});
    CHECK(has(play_against(thinker, classic_range, Lies::one), "No number fits"));
    CHECK(thinker.asked.size() <= 10);
  }
}

TEST_CASE("with one lie, each answer is followed by what is left") {
  ScriptedConsole script("l\nl\nl\nh\nh\nh\nl\nh\nl\nl\n");
  play_reverse_round(script.console, classic_range, Lies::one);
  CHECK(has(script.text(), std::string(39, '#') + '|' + std::string(40, '+') +
                               "\nIf you have not lied: 1..39. If you have: 41..80.\n"));
  CHECK(occurrences(script.text(), "| is my guess") == 1);
  CHECK(has(script.text(), "You must have lied, and cannot again: 27..28.\n"));
  CHECK(script.text().ends_with("Before your last answer, all that was left was 27..28.\n"));
}

}  // namespace number_guesser
