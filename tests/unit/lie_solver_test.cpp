#include "coach/lie_solver.hpp"

#include <map>
#include <set>

#include "support/catch.hpp"
#include "support/liar_rounds.hpp"

namespace number_guesser {
namespace {

/// One character a number, as on the game's line.
std::string marks_of(const LiePosition& position) {
  std::string marks;
  for (Number number = 1; number <= position.highest(); ++number)
    marks += "#+."[static_cast<int>(position.fit_of(number))];
  return marks;
}

/// Tries every guess, even a ruled-out one, and knows nothing of blocks, mirrors or crossings.
class BruteForce {
 public:
  bool can_win(const LiePosition& position, int attempts) {
    if (position.possible().empty()) return true;
    if (attempts == 0) return false;
    std::map<std::string, bool>& known = known_[attempts];
    const std::string marks = marks_of(position);
    if (known.contains(marks)) return known[marks];
    bool wins = false;
    for (Number guess = 1; guess <= position.highest() && !wins; ++guess)
      wins = can_win_with(position, attempts, guess);
    return known[marks] = wins;
  }

  bool can_win_with(const LiePosition& position, int attempts, Number guess) {
    return can_win(position.after({guess, Side::low}), attempts - 1) &&
           can_win(position.after({guess, Side::high}), attempts - 1);
  }

 private:
  std::map<int, std::map<std::string, bool>> known_;
};

void check_every_position(const LiePosition& position, LieSolver& solver, BruteForce& search,
                          std::set<std::string>& seen) {
  if (position.possible().empty() || !seen.insert(marks_of(position)).second) return;
  const int needed = solver.guesses_needed(position);
  std::vector<Number> safe;
  for (Number guess = 1; guess <= position.highest(); ++guess)
    if (search.can_win_with(position, needed, guess)) safe.push_back(guess);
  {
    CAPTURE(marks_of(position), needed);
    REQUIRE_FALSE(safe.empty());
    REQUIRE_FALSE(search.can_win(position, needed - 1));
    REQUIRE(solver.safe_guesses(position, needed) == safe);
  }
  for (Number guess = 1; guess <= position.highest(); ++guess)
    for (const Side side : {Side::low, Side::high})
      check_every_position(position.after({guess, side}), solver, search, seen);
}

/// Against every possible run of answers.
int longest_round_by_rule(const LiePosition& position, int weight,
                          std::map<std::string, int>& known) {
  int& longest = known[marks_of(position)];
  if (longest > 0) return longest;
  for (const Number guess : by_rule_of_thumb(position, weight))
    for (const Side side : {Side::low, Side::high})
      longest = std::max(longest,
                         1 + longest_round_by_rule(position.after({guess, side}), weight, known));
  return longest;
}

}  // namespace

TEST_CASE("a clue rules out its guess and counts against every number that contradicts it") {
  const LiePosition position = LiePosition(9).after({5, Side::high});
  CHECK(marks_of(position) == "####.++++");
  CHECK(marks_of(position.after({2, Side::low})) == "+.##.++++");
  CHECK(marks_of(position.after({5, Side::high})) == "####.....");
  CHECK(marks_of(position.after({7, Side::low})) == "++++...++");
}

TEST_CASE("the largest ranges that 1 to 9 attempts always win") {
  LieSolver solver;
  int attempts = 0;
  for (const Number largest : {1, 2, 3, 5, 9, 15, 25, 43, 75}) {
    CHECK(solver.guesses_needed(LiePosition(largest)) == ++attempts);
    CHECK(solver.guesses_needed(LiePosition(largest + 1)) == attempts + 1);
  }
}

TEST_CASE("80 numbers need 10 attempts, and the safe openings are 6 to 75") {
  LieSolver solver;
  CHECK(solver.guesses_needed(LiePosition()) == 10);
  const std::vector<Number> safe = solver.safe_guesses(LiePosition(), 10);
  REQUIRE(safe.size() == 70);
  CHECK(Range{safe.front(), safe.back()} == Range{6, 75});
}

TEST_CASE("the solver agrees with brute force in every position of a small range") {
  LieSolver solver;
  BruteForce search;
  std::set<std::string> seen;
  for (const Number highest : {1, 2, 3, 6, 11})
    check_every_position(LiePosition(highest), solver, search, seen);
  CHECK(seen.size() > 1000);
}

TEST_CASE("the rule always wins in 10 with any weight from 2 to 9, but can take 12 with none") {
  for (int weight = 1; weight <= 9; ++weight) {
    std::map<std::string, int> known;
    CAPTURE(weight);
    CHECK(longest_round_by_rule(LiePosition(), weight, known) == (weight == 1 ? 12 : 10));
  }
}

}  // namespace number_guesser
