#include "games/liar.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/liar_rounds.hpp"

namespace number_guesser {
namespace {

std::string random_guesses(NumberGuesser& dice) {
  std::string typed;
  for (int count = 0; count < 12; ++count) typed += std::to_string(dice.draw(classic_range)) + '\n';
  return typed;
}

}  // namespace

TEST_CASE("seed 42 deals the same numbers and lies everywhere") {
  NumberGuesser guesser(42);
  struct Dealt {
    Number secret;
    std::size_t false_answer;
  };
  for (const Dealt dealt : {Dealt{7, 5}, {11, 3}, {22, 4}}) {
    ScriptedConsole script("80\n80\n80\n80\n80\n80\n");
    const LiarRound round =
        play_liar_round(script.console, guesser, Difficulty::medium, Seeding::chosen, Turn::later);
    CHECK(round.secret == dealt.secret);
    CHECK(find_lie(round.clues, round.secret) == dealt.false_answer - 1);
  }
}

TEST_CASE("the answers always fit the named number with at most one lie") {
  NumberGuesser dice(5);
  const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::medium, Difficulty::hard);
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const LiarRound round = liar_round(seed, difficulty, random_guesses(dice));
    int lies = 0;
    for (const Clue& clue : round.clues) {
      REQUIRE(clue.guess != round.secret);
      if ((clue.guess < round.secret) != (clue.said == Side::low)) ++lies;
    }
    REQUIRE(lies <= 1);
    if (round.outcome == Outcome::lost)
      REQUIRE(round.guesses_used() == (difficulty == Difficulty::easy ? 12 : 10));
  }
}

TEST_CASE("hard gives the answer that leaves the most to do, and either one if they tie") {
  NumberGuesser dice(6);
  LieSolver solver;
  int first_answers_low = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const LiarRound round = liar_round(seed, Difficulty::hard, "40\n" + random_guesses(dice));
    if (round.clues.front().said == Side::low) ++first_answers_low;
    LiePosition position;
    for (const Clue& clue : round.clues) {
      const int worst = solver.guesses_needed_with(position, clue.guess) - 1;
      position = position.after(clue);
      REQUIRE(solver.guesses_needed(position) == worst);
    }
  }
  CHECK(Range{1, 19}.contains(first_answers_low));
}

TEST_CASE("perfect play beats hard with the last attempt, and has earned it") {
  LieSolver solver;
  const auto perfect = [&](const LiePosition& position) { return solver.best_guess(position); };
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const LiarRound round = round_played_by(perfect, seed, Difficulty::hard);
    REQUIRE(round.outcome == Outcome::won);
    CHECK(round.guesses_used() == 10);
    CHECK(position_after(round.clues).possible() == std::vector{round.secret});
    const std::string review = review_liar_round(round, Page{}, Key::hidden);
    CHECK(occurrences(review, " safe\n") == 10);
    CHECK(review.ends_with("You earned this win: every guess was safe."));
  }
}

TEST_CASE("a review tells safe from risky from a turn with no safe guess") {
  const LiarRound round{10, 30, {{1, Side::low}, {2, Side::low}}, Outcome::won};
  const std::vector<std::string> lines = lines_of(review_liar_round(round, Page{}, Key::hidden));
  CHECK(lines.at(1).ends_with(" risky (safe: 6..75)"));
  CHECK(lines.at(2).ends_with(" no safe guess"));
  CHECK(lines.at(4) == "You won with luck: your 1st guess, 1, gave up a certain win.");
  CHECK(lines.back().starts_with("And a hit among 78 numbers"));
}

TEST_CASE("a liar review fits 40 columns, marks the one lie and never praises a loss") {
  NumberGuesser dice(7);
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    const LiarRound round = liar_round(seed, Difficulty::medium, random_guesses(dice));
    const auto width = static_cast<std::size_t>(seed % 2 == 0 ? 40 : 80);
    const std::string text = review_liar_round(round, {width}, Key::shown);
    CAPTURE(text);
    REQUIRE(widest_line(text) <= width);
    REQUIRE(occurrences(text, "(lie)") == (find_lie(round.clues, round.secret) ? 1 : 0));
    REQUIRE(has(text, "This loss") == (round.outcome == Outcome::lost));
  }
}

TEST_CASE("a narrow page folds the line, and loses none of its marks") {
  const LiePosition position = position_after({{40, Side::high}, {20, Side::low}});
  const std::string whole = render_position(position, 20, 80);
  REQUIRE(whole.size() == 80);
  CHECK(render_position(position, 20, 50) == whole.substr(0, 40) + '\n' + whole.substr(40));
  for (std::size_t width = 1; width < 80; ++width) {
    std::string folded = render_position(position, 20, width);
    CHECK(widest_line(folded) <= width);
    std::erase(folded, '\n');
    CHECK(folded == whole);
  }
}

TEST_CASE("the lie is one of the first nine answers, or of the first five for a chosen seed") {
  const Seeding seeding = GENERATE(Seeding::chosen, Seeding::random);
  NumberGuesser guesser(8);
  std::set<std::size_t> places;
  for (int deal = 0; deal < 100; ++deal) {
    ScriptedConsole script("1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n");
    const LiarRound round =
        play_liar_round(script.console, guesser, Difficulty::medium, seeding, Turn::later);
    if (const auto lie = find_lie(round.clues, round.secret)) places.insert(*lie + 1);
  }
  CHECK(places.size() == (seeding == Seeding::chosen ? 5 : 9));
  CHECK(*places.rbegin() == places.size());
}

TEST_CASE("the sentence covers every kind of position") {
  const LiePosition position = LiePosition().after({1, Side::low});
  CHECK(describe_position(position, Liar::computer, 40) ==
        "If I have not lied: 2..80.\nIf I have: none.");
  CHECK(describe_position(position, Liar::computer, 80) ==
        "If I have not lied: 2..80. If I have: none.");
  CHECK(describe_position(position.after({3, Side::high}), Liar::computer, 80) ==
        "If I have not lied: 2. If I have: 4..80.");
  CHECK(describe_position(position.after({2, Side::high}), Liar::computer, 80) ==
        "I must have lied, and cannot again: 3..80.");
}

}  // namespace number_guesser
