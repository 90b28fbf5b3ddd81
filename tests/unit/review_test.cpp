#include "number_guesser/review.hpp"

#include "number_guesser/coach.hpp"
#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"

namespace number_guesser {
namespace {

std::string review(Range range, Number attempts, Number secret,
                   const std::vector<Number>& guesses) {
  return review_round(range, attempts, secret, guesses, Secrecy::kept);
}

}  // namespace

TEST_CASE("the odds are certain only when they are") {
  CHECK(describe_odds({1, 29}, 4) == "Perfect play always wins.");
  CHECK(describe_odds({1, 100}, 4) ==
        "Perfect play wins 29% of the time; 6 attempts would make it certain.");
  CHECK(has(describe_odds({1, 1022}, 9), " >99% "));
  CHECK(has(describe_odds(widest_range, 1), " <1% "));
}

TEST_CASE("a costly guess shows both chances and the better guess") {
  CHECK(has(review({1, 29}, 4, 2, {1, 2}), "chance 100% -> 52%; better: 15\n"));
}

TEST_CASE("a loss that rounding would hide is given in whole numbers") {
  CHECK(has(review({1, 9999}, 4, 1, {1}), "chance 29 -> 15 in 9999"));
}

TEST_CASE("the closing sentence separates skill from luck") {
  CHECK(has(review({1, 100}, 2, 1, {50, 24}), "bad luck"));
  CHECK(has(review({1, 29}, 4, 1, {1}), "good luck"));
  CHECK(has(review({1, 29}, 4, 15, {15}), "You played perfectly, and needed no luck."));
  CHECK(has(review({1, 9}, 9, 1, {1}), "You always kept the best chance"));
  CHECK(has(review({1, 100}, 4, 50, {50}), "the odds went your way"));
  CHECK(has(review({1, 100}, 2, 50, {1, 2}), "would have given you a better chance"));
}

TEST_CASE("the longest verdict fits 80 columns") {
  const std::string text = review(widest_range, 29, -1'000'000'000, {-463'129'091, -999'999'999});
  CHECK(has(text, "1073741821"));
  CHECK(widest_line(text) <= 80);
}

TEST_CASE("a review fits 80 columns and always pictures the window") {
  NumberGuesser guesser(4);
  for (const Range range : {widest_range, {-9'999, 99'999}, {1, 1000}, {-3, 3}, {7, 7}})
    for (int trial = 0; trial < 100; ++trial) {
      const Number attempts = guesser.draw({1, 32});
      const Number secret = guesser.draw(range);
      std::vector<Number> guesses;
      for (Range window = range; std::ssize(guesses) < attempts;) {
        const Number guess = guesser.draw(guesser.draw({0, 3}) == 0 ? range : window);
        guesses.push_back(guess);
        if (guess == secret) break;
        window = still_possible(window, guess, answer_to(guess, secret));
      }
      const std::string text = review(range, attempts, secret, guesses);
      CAPTURE(text);
      REQUIRE(widest_line(text) <= 80);
      REQUIRE(occurrences(text, "[") == std::ssize(guesses) + 1);
      REQUIRE_FALSE(has(text, "[..........]"));
      REQUIRE_FALSE(has(text, " \n"));
    }
}

}  // namespace number_guesser
