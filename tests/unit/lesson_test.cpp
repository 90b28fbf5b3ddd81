// The README's lesson goes as it says, for a pupil who takes either middle.
#include <set>

#include "support/catch.hpp"
#include "support/liar_rounds.hpp"
#include "support/source_file.hpp"

namespace number_guesser {
namespace {

/// All the guesses that a pupil might make in a position.
using Habit = std::function<std::vector<Number>(const LiePosition&)>;

std::uint64_t seed_of_step(int step) {
  const std::string readme = read_source_file("README.md");
  const std::string opening = '\n' + std::to_string(step) + ". `liar --seed ";
  REQUIRE(has(readme, opening));
  return std::stoull(readme.substr(readme.find(opening) + opening.size()));
}

/// Every way in which the round can go on after `typed`, over the choices that `habit` leaves.
std::vector<LiarRound> rounds_of(std::uint64_t seed, const Habit& habit,
                                 const std::string& typed = "") {
  const LiarRound round = liar_round(seed, Difficulty::medium, typed);
  if (round.outcome != Outcome::quit) return {round};
  std::vector<LiarRound> rounds;
  for (const Number guess : habit(position_after(round.clues)))
    for (const LiarRound& ended : rounds_of(seed, habit, typed + std::to_string(guess) + '\n'))
      rounds.push_back(ended);
  return rounds;
}

std::set<Outcome> endings_of(std::uint64_t seed, const Habit& habit) {
  std::set<Outcome> endings;
  for (const LiarRound& round : rounds_of(seed, habit)) endings.insert(round.outcome);
  return endings;
}

std::vector<Number> by_rule(const LiePosition& position) { return by_rule_of_thumb(position, 3); }

/// Step 5 to the letter: count from the left up to the exact half, or take a middle + if no # is
/// left.
std::vector<Number> by_step_5(const LiePosition& position) {
  const std::size_t hashes = position.numbers_that_fit(Fit::every_answer).size();
  if (hashes == 0) return by_halving(position);
  const std::size_t total = 3 * hashes + position.numbers_that_fit(Fit::all_but_one).size();
  std::size_t count = 0;
  for (const Number number : position.possible()) {
    count += position.fit_of(number) == Fit::every_answer ? 3U : 1U;
    if (2 * count >= total) return {number};
  }
  throw std::logic_error("the count never reached half of the total");
}

/// Whether the line to share would have nothing but #.
bool is_all_safe(const LiarRound& round, LieSolver& solver) {
  const std::vector<JudgedGuess> guesses = judge_guesses(round, solver);
  return std::all_of(guesses.begin(), guesses.end(),
                     [](const JudgedGuess& judged) { return judged.safety == Safety::safe; });
}

}  // namespace

TEST_CASE("in steps 4 and 5 guessing a middle # loses, and the rule always wins") {
  const std::uint64_t seed = seed_of_step(GENERATE(4, 5));
  CAPTURE(seed);
  CHECK(endings_of(seed, by_halving) == std::set{Outcome::lost});
  CHECK(endings_of(seed, by_rule) == std::set{Outcome::won});
}

TEST_CASE("in step 5 a pupil who follows the rule is always told that the win was earned") {
  const std::vector<LiarRound> rounds = rounds_of(seed_of_step(5), by_rule);
  REQUIRE_FALSE(rounds.empty());
  for (const LiarRound& round : rounds) {
    const std::string review = review_liar_round(round, Page{}, Key::hidden);
    CAPTURE(review);
    CHECK(review.ends_with("You earned this win: every guess was safe."));
  }
}

TEST_CASE("in the daily the rule gives nothing but #, and on some days so does plain halving") {
  LieSolver solver;
  std::set<bool> halving_was_all_safe;
  for (std::uint64_t date = 20270101; date <= 20270131; ++date) {
    CAPTURE(date);
    for (const LiarRound& round : rounds_of(date, by_rule)) CHECK(is_all_safe(round, solver));
    halving_was_all_safe.insert(
        is_all_safe(round_played_by(plain_halving, date, Difficulty::medium), solver));
  }
  CHECK(halving_was_all_safe == std::set{false, true});
}

TEST_CASE("step 5, followed to the letter, gives the rule's guesses whatever the answers") {
  const std::function<void(const LiePosition&)> check_from = [&](const LiePosition& position) {
    if (position.possible().empty()) return;
    const std::vector<Number> allowed = by_rule(position);
    for (const Number guess : by_step_5(position)) {
      REQUIRE(std::count(allowed.begin(), allowed.end(), guess) == 1);
      for (const Side side : {Side::low, Side::high}) check_from(position.after({guess, side}));
    }
  };
  check_from(LiePosition());
}

TEST_CASE("step 5's worked example is its second turn, where step 6 guesses otherwise") {
  const LiePosition position =
      position_after(liar_round(seed_of_step(5), Difficulty::medium, "40\n").clues);
  CHECK(position.numbers_that_fit(Fit::all_but_one).size() == 39);
  CHECK(position.numbers_that_fit(Fit::every_answer).size() == 40);
  CHECK(by_rule_of_thumb(position, 3) == std::vector<Number>{54});
  LieSolver solver;
  CHECK(solver.best_guess(LiePosition()) == 40);
  CHECK(solver.best_guess(LiePosition().after({40, Side::low})) == 46);  // The answer "higher".
}

}  // namespace number_guesser
