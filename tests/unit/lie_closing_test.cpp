// The verdicts and the last word of a liar review, held against a search of the whole game.
#include <algorithm>
#include <set>

#include "io/wording.hpp"
#include "support/catch.hpp"
#include "support/liar_rounds.hpp"
#include "support/lie_search.hpp"

namespace number_guesser {
namespace {

using Clues = std::vector<Clue>;

std::string review_of(std::uint64_t seed, const std::string& typed, Page page = {}) {
  return review_liar_round(liar_round(seed, Difficulty::medium, typed), page, Key::hidden);
}

const std::string halving_loss = "40\n20\n30\n35\n37\n38\n39\n60\n70\n75\n";

/// What the worse answer to `guess` would leave.
MarkCounts worst_after(Clues clues, Number guess, LieSearch& search) {
  clues.push_back({guess, Side::low});
  const MarkCounts if_low = marks_after(clues);
  clues.back().said = Side::high;
  const MarkCounts if_high = marks_after(clues);
  const auto badness = [&](MarkCounts marks) {
    return 1000 * search.needed(marks) + 3 * marks.hashes + marks.pluses();
  };
  return badness(if_high) > badness(if_low) ? if_high : if_low;
}

/// The facts about one guess.
struct LiarTurn {
  Clues earlier;
  Number guess;
  Number attempts_after;
  bool win_was_certain;
  bool is_safe;
  bool was_the_hit;

  bool is_risky() const { return win_was_certain && !is_safe; }
};

std::vector<LiarTurn> turns_of(const LiarRound& round, LieSearch& search) {
  Clues clues = round.clues;
  if (round.outcome == Outcome::won) clues.push_back({round.secret, Side::low});
  std::vector<LiarTurn> turns;
  Clues earlier;
  for (const Clue& clue : clues) {
    const Number attempts = round.attempts - std::ssize(earlier);
    const int needed_after = search.needed(worst_after(earlier, clue.guess, search));
    turns.push_back({earlier, clue.guess, attempts - 1,
                     search.needed(marks_after(earlier)) <= attempts, needed_after < attempts,
                     clue.guess == round.secret});
    earlier.push_back(clue);
  }
  return turns;
}

void check_liar_row(const std::string& row, const LiarTurn& turn) {
  REQUIRE(has(row, "  safe") == turn.is_safe);
  REQUIRE(has(row, "  risky") == turn.is_risky());
  REQUIRE(has(row, "  no safe guess") == !turn.win_was_certain);
  REQUIRE(has(row, "ruled out") == (lies_needed_for(turn.guess, turn.earlier) > 1));
}

/// " 2 # and 41 +, which need ".
std::string figures_for(MarkCounts marks) {
  std::string text;
  if (marks.hashes > 0) text += ' ' + std::to_string(marks.hashes) + " #";
  if (marks.hashes > 0 && marks.pluses() > 0) text += " and";
  if (marks.pluses() > 0) text += ' ' + std::to_string(marks.pluses()) + " +";
  return text + (marks.total() == 1 ? ", which needs " : ", which need ");
}

void check_risk(const std::string& text, const LiarTurn& risky, LieSearch& search) {
  const MarkCounts left = worst_after(risky.earlier, risky.guess, search);
  const std::string attempts =
      risky.attempts_after == 0 ? "none were" : count_of(risky.attempts_after, "was", "were");
  const std::vector<std::string> ordinals{"1st", "2nd", "3rd", "4th",  "5th",  "6th",
                                          "7th", "8th", "9th", "10th", "11th", "12th"};
  const std::string blame =
      risky.was_the_hit ? "was right, but a miss could have lost" : "gave up a certain win";
  REQUIRE(has(text, "your " + ordinals.at(risky.earlier.size()) + " guess, " +
                        std::to_string(risky.guess) + ", " + blame + ".\nIts worse answer leaves" +
                        figures_for(left) + count_of(search.needed(left), "guess", "guesses") +
                        ", and " + attempts + " left.\nGuessing "));
}

/// A player who tries the rule on the example gets that guess, or is told that it was too late.
void check_agrees_with_rule(const std::string& text, Number better, const LiarTurn& risky,
                            LieSearch& search) {
  std::set<Number> safe_by_rule;
  bool rule_gives_risky_guess = false;
  for (const Number guess : by_rule_of_thumb(position_after(risky.earlier), 3)) {
    if (search.needed(worst_after(risky.earlier, guess, search)) <= risky.attempts_after)
      safe_by_rule.insert(guess);
    if (guess == risky.guess) rule_gives_risky_guess = true;
  }
  if (!safe_by_rule.empty()) REQUIRE(better == *safe_by_rule.begin());
  if (has(text, "that always wins"))
    REQUIRE(has(text, "from the first turn on") ==
            (safe_by_rule.empty() || rule_gives_risky_guess));
}

void check_better_guess(const std::string& text, const LiarTurn& risky, LieSearch& search) {
  const std::string opening = "Guessing ";
  const Number better = std::stoll(text.substr(text.find(opening) + opening.size()));
  const MarkCounts left = worst_after(risky.earlier, better, search);
  REQUIRE(search.needed(left) <= risky.attempts_after);
  check_agrees_with_rule(text, better, risky, search);
  if (marks_after(risky.earlier).total() == 1) {
    REQUIRE(lies_needed_for(better, risky.earlier) <= 1);
    REQUIRE(has(text, " would have won.\n"));
  } else {
    REQUIRE(has(text, " would have left at worst" + figures_for(left) + "only " +
                          std::to_string(search.needed(left)) + '.'));
  }
}

std::vector<Number> numbers_in(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c < '0' || c > '9'; }, ' ');
  std::istringstream stream(text);
  std::vector<Number> numbers;
  for (Number number = 0; stream >> number;) numbers.push_back(number);
  return numbers;
}

/// Gives the review.
std::string check_liar_review(const LiarRound& round, LieSearch& search) {
  std::string text = review_liar_round(round, Page{200}, Key::hidden);
  CAPTURE(text);
  const std::vector<LiarTurn> turns = turns_of(round, search);
  for (std::size_t index = 0; index < turns.size(); ++index)
    check_liar_row(lines_of(text).at(index + 1), turns[index]);

  const auto risky = std::find_if(turns.rbegin(), turns.rend(),
                                  [](const LiarTurn& turn) { return turn.is_risky(); });
  const bool all_safe = risky == turns.rend();
  const int numbers = marks_after(turns.back().earlier).total();
  // After a risky hit, luck has been named already.
  const bool is_lucky = round.outcome == Outcome::won && numbers >= 5 && !turns.back().is_risky();
  REQUIRE(has(text, "You earned") == (all_safe && !is_lucky));
  REQUIRE(has(text, "The win was certain") == (all_safe && is_lucky));
  REQUIRE(has(text, "a hit among " + std::to_string(numbers) + " numbers was luck") == is_lucky);
  REQUIRE(has(text, "a hit") == is_lucky);
  REQUIRE(has(text, "that always wins") == (round.outcome == Outcome::lost));
  REQUIRE(has(text, "Guessing") == !all_safe);
  if (!all_safe) {
    check_risk(text, *risky, search);
    check_better_guess(text, *risky, search);
  }

  const std::string words = review_liar_round(round, {200, Pictures::off}, Key::hidden);
  REQUIRE(words.find_first_of("#+") == std::string::npos);
  REQUIRE(numbers_in(words) == numbers_in(text));
  return text;
}

}  // namespace

TEST_CASE("a loss shows why its guess was worse, what would have won, and the rule") {
  CHECK(review_of(6, "40\n60\n50\n45\n42\n41\n20\n10\n5\n3\n")
            .ends_with(
                "This loss was not just bad luck: your 5th guess, 42, gave up a certain win.\n"
                "Its worse answer leaves 1 # and 41 +, which need 6 guesses, and 5 were left.\n"
                "Guessing 28 would have left at worst 31 +, which need only 5.\n"
                "A # takes two answers to rule out, and a + only one. Count each # as three +,\n"
                "and split that total in half on every turn: that always wins."));
}

TEST_CASE("a risky guess that hit is not said to have given up the win") {
  CHECK(review_of(290, "40\n60\n50\n45\n42\n")
            .ends_with(
                "You won with luck: your 5th guess, 42, was right, but a miss could have lost.\n"
                "Its worse answer leaves 1 # and 41 +, which need 6 guesses, and 5 were left.\n"
                "Guessing 28 would have left at worst 31 +, which need only 5."));
}

TEST_CASE("where the rule itself gives the risky guess, it is said to hold from the first turn") {
  const LiarRound round{10,
                        68,
                        {{33, Side::low},
                         {37, Side::low},
                         {58, Side::low},
                         {66, Side::low},
                         {72, Side::high},
                         {1, Side::low},
                         {2, Side::low},
                         {3, Side::low},
                         {4, Side::low},
                         {5, Side::low}},
                        Outcome::lost};
  const std::string text = review_liar_round(round, Page{}, Key::hidden);
  CHECK(has(text, "your 3rd guess, 58, gave up"));
  CHECK(text.ends_with("\nand split that total in half from the first turn on: that always wins."));
}

TEST_CASE("the rule holds from the first turn, too, where the upper of its two guesses is risky") {
  const LiarRound round =
      liar_round(153, Difficulty::hard, "27\n56\n39\n50\n44\n41\n36\n32\n30\n29\n");
  const Clues first_five(round.clues.begin(), round.clues.begin() + 5);
  REQUIRE(by_rule_of_thumb(position_after(first_five), 3) == std::vector<Number>{40, 41});
  const std::string text = review_liar_round(round, Page{}, Key::hidden);
  CHECK(has(text, "your 6th guess, 41, gave up"));
  CHECK(has(text, "Guessing 40 would have"));
  CHECK(text.ends_with("\nand split that total in half from the first turn on: that always wins."));
}

TEST_CASE("without pictures the figures are said in words") {
  CHECK(has(review_of(20270114, halving_loss, {200, Pictures::off}),
            "leaves 2 numbers that fit every answer and 41 that fit all but one, which need 6 "
            "guesses, and 5 were left.\nGuessing 53 would have left at worst 31 numbers that fit "
            "all answers but one, which need only 5.\n"));
}

TEST_CASE("no width parts a mark from the word before it") {
  for (std::size_t width = 40; width <= 80; ++width) {
    const std::string text = review_of(20270114, halving_loss, {width});
    CAPTURE(text);
    CHECK_FALSE((has(text, "\n#") || has(text, "\n+")));
    CHECK(text.find('\0') == std::string::npos);  // It stands for a space during wrapping.
  }
}

TEST_CASE("with one number left, the better guess would have won") {
  const std::string text = review_of(20270114, "40\n20\n30\n35\n53\n67\n74\n77\n79\n80\n");
  CHECK(has(text,
            "Its worse answer leaves 1 +, which needs 1 guess, and none were left.\n"
            "Guessing 78 would have won.\n"));
}

TEST_CASE("a lucky hit is not called earned") {
  CHECK(review_of(42, "7\n").ends_with(
      "safe\nEvery guess was safe. The win was certain, but a hit among 80 numbers was luck."));
}

TEST_CASE("the closing blames the last risky guess, not the first") {
  const LiarRound round =
      liar_round(20270301, Difficulty::medium, "40\n20\n10\n5\n3\n2\n1\n70\n60\n50\n");
  const std::string text = review_liar_round(round, Page{}, Key::hidden);
  CHECK(lines_of(text).at(5).ends_with(" safe, already ruled out"));
  CHECK(has(text,
            ": your 6th guess, 2, gave up a certain win.\n"
            "Its worse answer leaves 23 +, which need 5 guesses, and 4 were left.\n"));
}

TEST_CASE("losing guesses are not called luck") {
  const LiarRound round =
      liar_round(20270301, Difficulty::medium, "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n");
  const std::string text = review_liar_round(round, Page{}, Key::shown);
  CHECK(occurrences(text, " no safe guess") == 8);
  CHECK(occurrences(text, "luck") == occurrences(text, "bad luck"));
}

TEST_CASE("no verdict or figure of a liar review is false, for halving or careless players") {
  NumberGuesser dice(9);
  // Most of its guesses are at a number that is still possible, and the others anywhere.
  const LiarPlayer careless = [&dice](const LiePosition& position) {
    const std::vector<Number> left = position.possible();
    const Number any_left = left[static_cast<std::size_t>(dice.draw({0, std::ssize(left) - 1}))];
    return dice.draw({0, 4}) == 0 ? dice.draw(classic_range) : any_left;
  };
  LieSearch search;
  for (const LiarPlayer& player : {LiarPlayer(plain_halving), careless}) {
    std::string reviews;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      const auto difficulty = seed % 10 == 0   ? Difficulty::hard
                              : seed % 10 == 1 ? Difficulty::easy
                                               : Difficulty::medium;
      CAPTURE(seed);
      reviews += check_liar_review(round_played_by(player, seed, difficulty), search);
    }
    for (const char* kind : {"This loss", "You won with luck", "You earned", "win was certain"})
      CHECK(has(reviews, kind));
  }
}

}  // namespace number_guesser
