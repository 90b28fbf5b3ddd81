#include "number_guesser/coach.hpp"

#include <map>

#include "support/catch.hpp"

namespace number_guesser {
namespace {

using Secrets = std::vector<Number>;

/// Searches the whole game tree, knowing nothing of windows, middles or formulas.
class BruteForce {
 public:
  explicit BruteForce(Number highest) : highest_(highest) {}

  /// The secrets that `guess` leaves, for each thing that the player can be told.
  static std::map<Number, Secrets> split(const Secrets& secrets, Number guess) {
    std::map<Number, Secrets> by_reply;
    for (const Number secret : secrets)
      by_reply[std::clamp<Number>(secret - guess, -2, 2)].push_back(secret);
    return by_reply;
  }

  Number wins_with(const Secrets& secrets, Number attempts, Number guess) {
    Number total = 0;
    for (const auto& [reply, left] : split(secrets, guess))
      total += reply == 0 ? 1 : wins(left, attempts - 1);
    return total;
  }

  Number wins(const Secrets& secrets, Number attempts) {
    if (attempts == 0) return 0;
    Number& best = known_[attempts][secrets];
    if (best > 0) return best;
    for (Number guess = 1; guess <= highest_; ++guess)
      best = std::max(best, wins_with(secrets, attempts, guess));
    return best;
  }

 private:
  Number highest_;
  std::map<Number, std::map<Secrets, Number>> known_;
};

Secrets all_in(Range range) {
  Secrets secrets;
  for (Number secret = range.low; secret <= range.high; ++secret) secrets.push_back(secret);
  return secrets;
}

Verdict expected_verdict(Range window, Number guess, Number wins_before, Number wins_after) {
  if (wins_after < wins_before) return Verdict::costly;
  const bool central = std::abs((guess - window.low) - (window.high - guess)) <= 1;
  return central ? Verdict::best : Verdict::fine;
}

}  // namespace

TEST_CASE("odds and verdicts match a search of the game tree") {
  constexpr Number highest = 36;
  BruteForce search(highest);
  for (Range window{3, 3}; window.high <= highest - 2; ++window.high)
    for (Number attempts = 1; attempts <= 5; ++attempts) {
      const Number before = search.wins(all_in(window), attempts);
      CAPTURE(window.high, attempts);
      REQUIRE((attempts_for_certainty(window.size()) <= attempts) == (before == window.size()));
      for (Number guess = 1; guess <= highest; ++guess) {
        const Number after = search.wins_with(all_in(window), attempts, guess);
        const Judgement judgement = judge(window, attempts, guess);
        CAPTURE(guess);
        REQUIRE(judgement.wins_before == before);
        REQUIRE(judgement.wins_after == after);
        REQUIRE(judgement.verdict == expected_verdict(window, guess, before, after));
      }
    }
}

TEST_CASE("the window holds just the secrets that would give the same answer") {
  constexpr Range window{-4, 7};
  for (Number guess = -7; guess <= 10; ++guess)
    for (const auto& [reply, left] : BruteForce::split(all_in(window), guess))
      REQUIRE(all_in(still_possible(window, guess, answer_to(guess, left.front()))) == left);
}

TEST_CASE("k attempts find 2^(k+1) - 3 numbers, and many attempts do not overflow") {
  for (Number k = 1; k <= 29; ++k) CHECK(best_wins(widest_range.size(), k) == (Number{2} << k) - 3);
  CHECK(best_wins(widest_range.size(), 100) == widest_range.size());
  CHECK(attempts_for_certainty(widest_range.size()) == 30);
}

}  // namespace number_guesser
