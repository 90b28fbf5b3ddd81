#include "support/catch.hpp"
#include "support/halving_search.hpp"

namespace number_guesser {
namespace {

Verdict expected_verdict(Range window, Number guess, Number wins_before, Number wins_after) {
  if (wins_after < wins_before) return Verdict::costly;
  const bool central = std::abs((guess - window.low) - (window.high - guess)) <= 1;
  return central ? Verdict::best : Verdict::fine;
}

}  // namespace

TEST_CASE("odds and verdicts match a search of the game tree") {
  constexpr Number highest = 36;
  const Hint hint = GENERATE(Hint::within_one, Hint::none);
  HalvingSearch search(highest, hint);
  for (Range window{3, 3}; window.high <= highest - 2; ++window.high)
    for (Number attempts = 1; attempts <= 5; ++attempts) {
      const Number before = search.wins(all_in(window), attempts);
      CAPTURE(window.high, attempts);
      REQUIRE((attempts_for_certainty(window.size(), hint) <= attempts) ==
              (before == window.size()));
      for (Number guess = 1; guess <= highest; ++guess) {
        const Number after = search.wins_with(all_in(window), attempts, guess);
        const Judgement judgement = judge(window, attempts, guess, hint);
        CAPTURE(guess);
        REQUIRE(judgement.wins_before == before);
        REQUIRE(judgement.wins_after == after);
        REQUIRE(judgement.verdict == expected_verdict(window, guess, before, after));
      }
    }
}

TEST_CASE("the window holds just the secrets that would give the same answer") {
  constexpr Range window{-4, 7};
  const Hint hint = GENERATE(Hint::within_one, Hint::none);
  for (Number guess = -7; guess <= 10; ++guess)
    for (const auto& [reply, left] : split_by_reply(all_in(window), guess, hint))
      REQUIRE(all_in(still_possible(window, guess, answer_to(guess, left.front(), hint), hint)) ==
              left);
}

TEST_CASE("k attempts find 2^(k+1) - 3 numbers, and many attempts do not overflow") {
  for (Number k = 1; k <= 29; ++k)
    CHECK(best_wins(widest_range.size(), k, Hint::within_one) == (Number{2} << k) - 3);
  CHECK(best_wins(widest_range.size(), 100, Hint::within_one) == widest_range.size());
  CHECK(attempts_for_certainty(widest_range.size(), Hint::within_one) == 30);
}

TEST_CASE("without the hint k attempts find 2^k - 1 numbers, which every difficulty allows") {
  for (Number k = 1; k <= 30; ++k)
    CHECK(best_wins(widest_range.size(), k, Hint::none) == (Number{1} << k) - 1);
  CHECK(attempts_for_certainty(100, Hint::none) == 7);
  CHECK(custom_rules(Difficulty::medium, Hint::none).attempts == 7);
  CHECK(custom_rules(Difficulty::hard, Hint::none).attempts ==
        attempts_for_certainty(1000, Hint::none));
}

TEST_CASE("fractions compare exactly on the widest range, where a double would round") {
  constexpr Number size = widest_range.size();
  const Fraction smaller{size - 2, size - 1};
  const Fraction larger{size - 1, size};
  CHECK(is_less(smaller, larger));
  CHECK_FALSE(is_less(larger, smaller));
  CHECK_FALSE(is_less(larger, larger));
  CHECK_FALSE(is_less({1, 5}, {2, 10}));
  CHECK(is_less({size / 3, size}, {size / 2, size}));
  CHECK(is_less({1, size}, larger));
}

}  // namespace number_guesser
