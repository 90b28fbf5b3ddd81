#include "coach/halving_review.hpp"

#include "io/wording.hpp"
#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"
#include "support/halving_search.hpp"

namespace number_guesser {
namespace {

std::string review(Range range, Number attempts, Number secret,
                   const std::vector<Number>& guesses) {
  return review_round({range, attempts, Hint::within_one, secret, guesses}, Page{}, Key::hidden);
}

std::string review_without_hint(Range range, Number attempts, Number secret,
                                const std::vector<Number>& guesses) {
  return review_round({range, attempts, Hint::none, secret, guesses}, Page{}, Key::hidden);
}

/// Guesses near the secret or anywhere, ruled out or not, but never the same twice.
CustomRound careless_round(NumberGuesser& dice, Range range, Number most_attempts) {
  const Hint hint = dice.draw({0, 1}) == 0 ? Hint::none : Hint::within_one;
  CustomRound round{range, dice.draw({1, most_attempts}), hint, dice.draw(range)};
  Range window = range;
  while (std::ssize(round.guesses) < round.attempts) {
    const Number mood = dice.draw({0, 3});
    const Number guess = mood <= 1 ? middle(window) : dice.draw(mood == 2 ? window : range);
    if (std::count(round.guesses.begin(), round.guesses.end(), guess) > 0) continue;
    round.guesses.push_back(guess);
    if (guess == round.secret) break;
    window = still_possible(window, guess, answer_to(guess, round.secret, hint), hint);
  }
  return round;
}

/// What a search of the game tree knows about one guess.
struct Truth {
  Secrets possible;
  bool was_possible;
  bool halved;
  Number wins_before;
  Number wins_after;
};

bool is_central(const Secrets& secrets, Number guess) {
  return std::abs((guess - secrets.front()) - (secrets.back() - guess)) <= 1;
}

std::vector<Truth> truths_of(const CustomRound& round, HalvingSearch& search) {
  std::vector<Truth> truths;
  Secrets possible = all_in(round.range);
  Secrets textbook = possible;
  for (const Number guess : round.guesses) {
    const Number left = round.attempts - std::ssize(truths);
    truths.push_back({possible, std::count(possible.begin(), possible.end(), guess) > 0,
                      is_central(possible, guess) || is_central(textbook, guess),
                      search.wins(possible, left), search.wins_with(possible, left, guess)});
    possible =
        split_by_reply(possible, guess, round.hint).at(reply_to(guess, round.secret, round.hint));
    textbook =
        split_by_reply(textbook, guess, Hint::none).at(reply_to(guess, round.secret, Hint::none));
  }
  return truths;
}

void check_verdict(const std::string& row, const Truth& truth, Number attempts,
                   HalvingSearch& search) {
  CAPTURE(row);
  if (!truth.was_possible) {
    REQUIRE(row.ends_with(" already ruled out"));
  } else if (truth.wins_after == truth.wins_before) {
    REQUIRE(row.ends_with(truth.halved ? " best" : " fine"));
  } else {
    REQUIRE(has(row, " better: "));
    const Number better = std::stoll(row.substr(row.rfind(' ')));
    REQUIRE(search.wins_with(truth.possible, attempts, better) == truth.wins_before);
  }
}

/// Plays the middle of what is left against every secret.
Number most_guesses_by_halving(const CustomRound& round, Hint hint) {
  Number most = 0;
  for (const Number secret : all_in(round.range)) {
    Secrets left = all_in(round.range);
    Number guesses = 1;
    for (Number guess = middle(round.range); guess != secret; ++guesses) {
      left = split_by_reply(left, guess, hint).at(reply_to(guess, secret, hint));
      guess = left[(left.size() - 1) / 2];
    }
    most = std::max(most, guesses);
  }
  return most;
}

/// The last guess that gave up a certain win, or else the first that cost anything.
std::vector<Truth>::const_iterator guess_to_name(const std::vector<Truth>& truths) {
  const auto is_costly = [](const Truth& truth) { return truth.wins_after < truth.wins_before; };
  const auto gave_up = std::find_if(truths.rbegin(), truths.rend(), [&](const Truth& truth) {
    return is_costly(truth) && truth.wins_before == std::ssize(truth.possible);
  });
  if (gave_up != truths.rend()) return std::prev(gave_up.base());
  return std::find_if(truths.begin(), truths.end(), is_costly);
}

/// The search's ranges are small enough to multiply across.
bool costs_less(const Truth& left, const Truth& right) {
  return (left.wins_before - left.wins_after) * std::ssize(right.possible) <
         (right.wins_before - right.wins_after) * std::ssize(left.possible);
}

/// The line that must follow the named guess's, or nothing.
std::string later_line(const CustomRound& round, const std::vector<Truth>& truths) {
  const auto named = guess_to_name(truths);
  const auto costliest = std::max_element(named, truths.end(), costs_less);  // The first of equals.
  if (round.guesses.back() == round.secret || costliest == named) return "";
  const Number guess = round.guesses[static_cast<std::size_t>(costliest - truths.begin())];
  const Number numbers = std::ssize(costliest->possible);
  return "Later, when your chance was " + percent(costliest->wins_before, numbers) + ", guessing " +
         std::to_string(guess) + " cut it to " + percent(costliest->wins_after, numbers) + ".\n";
}

void check_closing(const std::string& text, const CustomRound& round,
                   const std::vector<Truth>& truths, HalvingSearch& search) {
  const auto costly = guess_to_name(truths);
  const auto ruled_out = std::count_if(truths.begin(), truths.end(),
                                       [](const Truth& truth) { return !truth.was_possible; });
  const bool all_halved =
      std::all_of(truths.begin(), truths.end(), [](const Truth& truth) { return truth.halved; });
  const bool costless = costly == truths.end();
  const bool won = round.guesses.back() == round.secret;
  const bool certain = costless && truths.front().wins_before == round.range.size();
  Number enough = 1;
  while (search.wins(all_in(round.range), enough) < round.range.size()) ++enough;
  const bool slow = std::ssize(round.guesses) > enough;
  const bool praised = costless && ruled_out == 0 && !slow;
  const std::size_t last_left = truths.back().possible.size();

  REQUIRE(has(text, "perfectly") == (praised && all_halved));
  REQUIRE(has(text, "kept the best chance") == (praised && !all_halved && certain));
  const bool tied = praised && !all_halved && !certain;
  REQUIRE(has(text, "many guesses tie") == tied);
  const bool needs_hint = most_guesses_by_halving(round, Hint::none) > enough;
  const std::string sure_win =
      needs_hint ? "Halving with the hint always wins in " + std::to_string(enough) + '.'
                 : "With " + std::to_string(enough) + " attempts, halving always wins";
  REQUIRE(has(text, sure_win) == tied);
  REQUIRE(has(text, "hint") == (needs_hint && (tied || slow)));
  if (tied) REQUIRE(most_guesses_by_halving(round, round.hint) == enough);
  REQUIRE(has(text, "never needs") == slow);
  REQUIRE(has(text, "never needs more than " + std::to_string(enough) + '.') == slow);
  REQUIRE(has(text, "that " + std::to_string(ruled_out) + " of your guesses") == (ruled_out > 0));
  REQUIRE(has(text, "win was certain") == certain);
  const bool risky_hit = won && costly == truths.end() - 1;
  REQUIRE(has(text, "took luck") == (won && !certain && !risky_hit));
  REQUIRE(has(text, "You won with luck") == risky_hit);
  REQUIRE(has(text, "bad luck") == (!won && costless));
  REQUIRE(has(text, " was luck") == (certain && last_left >= 5));
  REQUIRE(has(text, " was luck") == has(text, "among " + std::to_string(last_left) + " numbers"));
  const std::string later = later_line(round, truths);
  REQUIRE(occurrences(text, "Later") == (later.empty() ? 0 : 1));
  if (!later.empty()) REQUIRE(has(text, "%.\n" + later + "Guessing the middle"));
  REQUIRE(occurrences(text, "%") == (costless ? 0 : 2) + occurrences(later, "%"));
  if (costless) return;
  const Number numbers = std::ssize(costly->possible);
  const std::string guess =
      std::to_string(round.guesses[static_cast<std::size_t>(costly - truths.begin())]);
  const std::string blamed =
      risky_hit ? guess + " was right, but a miss could have lost.\nAs a choice, it"
                : "Guessing " + guess;
  REQUIRE(has(text, blamed + " cut your chance of winning from " +
                        percent(costly->wins_before, numbers) + " to " +
                        percent(costly->wins_after, numbers)));
}

}  // namespace

TEST_CASE("the odds are certain only when they are") {
  CHECK(describe_odds({1, 100}, 7, Hint::within_one) == "Perfect play always wins.");
  CHECK(describe_odds({1, 100}, 4, Hint::within_one)
            .starts_with("Perfect play wins 29% of the time; 6 attempts would make it certain."));
  CHECK(describe_odds({1, 100}, 6, Hint::none) ==
        "Perfect play wins 63% of the time; 7 attempts would make it certain.");
  CHECK(has(describe_odds({1, 1022}, 9, Hint::within_one), " >99% "));
  CHECK(has(describe_odds(widest_range, 1, Hint::within_one), " <1% "));
}

TEST_CASE("the opening mentions the neighbour where the odds depend on it") {
  CHECK(has(describe_odds({1, 1000}, 9, Hint::within_one), "neighbour"));
  CHECK(has(describe_odds({1, 100}, 1, Hint::within_one),
            "neighbour"));  // For the attempts that make it certain.
  CHECK_FALSE(has(describe_odds({1, 1000}, 10, Hint::within_one), "neighbour"));
  CHECK_FALSE(has(describe_odds({1, 1000}, 9, Hint::none), "neighbour"));
}

TEST_CASE("guesses that were ruled out get no praise") {
  const std::string text = review({1, 100}, 7, 51, {50, 49, 60, 51});
  CHECK(occurrences(text, " already ruled out\n") == 2);
  CHECK(text.ends_with("2 of your guesses could not be right.\nThe win was certain."));
}

TEST_CASE("the textbook's middle is best, and the missing neighbour is explained") {
  const std::string text = review({1, 100}, 7, 90, {50, 75, 88, 94, 91, 90});
  CHECK(lines_of(text).at(2).ends_with(" best"));
  CHECK(has(text, "I did not say \"within 1\" for 50, so 51 was out too.\n"));
}

TEST_CASE("a count that textbook halving cannot meet is said to rest on the hint") {
  const std::string text = review({1, 100}, 7, 100, {50, 75, 88, 94, 97, 99, 100});
  CHECK(occurrences(text, " best\n") == 7);
  CHECK(has(text,
            "\nYou took 7 guesses. Halving with the \"within 1\" hint never needs more than 6.\n"));
}

TEST_CASE("a hit at once is both certain and lucky") {
  CHECK(review({1, 100}, 7, 50, {50})
            .ends_with("The win was certain, but a hit among 100 numbers was luck."));
}

TEST_CASE("counting upwards is not praised, however many attempts there are") {
  const CustomRound round{{1, 100}, 20, Hint::none, 9, {1, 2, 3, 4, 5, 6, 7, 8, 9}};
  const std::string text = review_round(round, Page{}, Key::hidden);
  CHECK(has(text, "You took 9 guesses, and halving what is left never needs more than 7.\n"));
  CHECK_FALSE(has(text, "best chance"));
}

TEST_CASE("counting in tens is not praised, even where it costs nothing") {
  const std::string text = review({1, 100}, 4, 77, {20, 30, 40, 50});
  CHECK(has(text,
            "With so few attempts many guesses tie. Halving with the hint always wins in 6.\n"));
  CHECK_FALSE(has(text, "best chance"));
}

TEST_CASE("a costly guess shows the better guess, and both chances in the closing") {
  const std::string text = review({1, 29}, 4, 2, {1, 2});
  CHECK(has(text, " better: 15\n"));
  CHECK(has(text, "from 100% to 52%."));
  CHECK(has(review({1, 9999}, 4, 1, {1}), "from 29 in 9999 to 15 in 9999."));
}

TEST_CASE("a win took luck if a guess was a risk, even one whose answer left a single number") {
  const std::string text = review({1, 20}, 4, 6, {5, 6});
  CHECK(has(text, " 1 (only 6) "));
  CHECK(text.ends_with(
      "Guessing 5 cut your chance of winning from 100% to 95%.\nSo this win took luck."));
}

TEST_CASE("the closing names the last guess that gave up a certain win") {
  const std::string text = review({1, 1000}, 9, 959, {500, 750, 900, 600, 650, 620, 610, 605, 603});
  CHECK(has(lines_of(text).at(3), " better: "));  // 900 was a risk too, but its answer was kind.
  CHECK(has(text, "\nGuessing 600 cut your chance of winning from 100% to 62%.\n"));
  CHECK_FALSE(has(text, "Later"));
}

TEST_CASE("where the win was never certain, the closing names the first costly guess") {
  const std::string text = review({1, 100}, 4, 77, {1, 3, 5, 7});
  CHECK(occurrences(text, " better: ") == 3);
  CHECK(has(text, "\nGuessing 1 cut your chance of winning from 29% to 15%.\n"));
}

TEST_CASE("a loss also names a later guess that cost more, but a win does not") {
  const std::string blame = "\nGuessing 88 cut your chance of winning from 100% to 97%.\n";
  CHECK(review_without_hint({1, 100}, 7, 79, {50, 71, 88, 81, 80, 74, 78})
            .ends_with(blame +
                       "Later, when your chance was 78%, guessing 80 cut it to 44%.\n"
                       "Guessing the middle of the numbers left always gives the best chance."));
  CHECK(review_without_hint({1, 100}, 7, 79, {50, 71, 88, 81, 80, 74, 79})
            .ends_with(blame + "So this win took luck."));
}

TEST_CASE("the later line says where its own chance began, which a kind answer may have raised") {
  CHECK(has(review({1, 1000}, 9, 689, {918, 669, 789, 675, 709, 245, 677, 682, 704}),
            " to 57%.\nLater, when your chance was 94%, guessing 245 cut it to 42%.\n"));
}

TEST_CASE("a guess that was ruled out can be the later slip") {
  CHECK(has(review_without_hint({1, 20}, 4, 13, {9, 15, 14, 7}),
            "\nLater, when your chance was 25%, guessing 7 cut it to 0%.\n"));
}

TEST_CASE("of guesses that cost the same, the closing names the earliest") {
  // 2 costs 2 in 10, and 4 costs 1 in 5.
  const std::string equal_to_first = review_without_hint({1, 10}, 3, 9, {2, 5, 4});
  CHECK(has(equal_to_first, "\nGuessing 2 cut your chance of winning from 70% to 50%.\n"));
  CHECK_FALSE(has(equal_to_first, "Later"));
  // 10 costs 3 in 9, and 4 costs 1 in 3.
  CHECK(has(review_without_hint({1, 10}, 4, 7, {1, 10, 6, 4}),
            "\nLater, when your chance was 78%, guessing 10 cut it to 44%.\n"));
}

TEST_CASE("the costs of guesses are compared exactly, not as rounded") {
  // 30 costs 1 in 24, and 4 costs 1 in 23.
  CHECK(has(review_without_hint({1, 30}, 3, 11, {6, 30, 4}),
            " from 13% to 8%.\nLater, when your chance was 4%, guessing 4 cut it to 0%.\n"));
}

TEST_CASE("a later slip is given in counts where rounding would hide it") {
  const std::vector<Number> guesses{-1'000'000'000, 900'000'000, 900'000'001, 950'000'000};
  CHECK(has(review_without_hint(widest_range, 4, 999'999'999, guesses),
            "\nLater, when your chance was 3 in 100000000, guessing 900000001 cut it to 2 in\n"
            "100000000.\n"));
}

TEST_CASE("no verdict or closing says anything false") {
  NumberGuesser dice(11);
  HalvingSearch with_hint(30, Hint::within_one);
  HalvingSearch without_hint(30, Hint::none);
  int later_slips = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const CustomRound round = careless_round(dice, {1, dice.draw({1, 30})}, 6);
    HalvingSearch& search = round.hint == Hint::none ? without_hint : with_hint;
    const std::string text = review_round(round, Page{}, Key::hidden);
    CAPTURE(text, round.secret, round.attempts, round.range.high);
    const std::vector<Truth> truths = truths_of(round, search);
    for (std::size_t index = 0; index < truths.size(); ++index) {
      const std::string row = lines_of(text).at(index + 1);
      REQUIRE(row.starts_with(std::to_string(round.guesses[index]) + ' '));
      check_verdict(row, truths[index], round.attempts - static_cast<Number>(index), search);
    }
    check_closing(text, round, truths, search);
    later_slips += occurrences(text, "Later");
  }
  CHECK(later_slips >= 20);  // Or these rounds would hardly test that line.
}

TEST_CASE("a review fits any page from 40 columns, and keeps its facts") {
  NumberGuesser dice(4);
  for (const Range range : {widest_range, {-9'999, 99'999}, {1, 1000}, {-3, 3}, {7, 7}})
    for (int trial = 0; trial < 60; ++trial) {
      const CustomRound round = careless_round(dice, range, 32);
      const auto width = static_cast<std::size_t>(trial % 2 == 0 ? 40 : dice.draw({40, 80}));
      const std::string text = '\n' + review_round(round, {width}, Key::shown);
      CAPTURE(text, width);
      REQUIRE(widest_line(text) <= width);
      REQUIRE_FALSE(has(text, " \n"));
      REQUIRE(has(text, "[") == has(text, "A bar"));
      REQUIRE(occurrences(text, "LOW") + occurrences(text, "HIGH") + occurrences(text, "correct") ==
              std::ssize(round.guesses));
      for (const Number guess : round.guesses) REQUIRE(has(text, '\n' + std::to_string(guess)));
      REQUIRE_FALSE(has(review_round(round, {width, Pictures::off}, Key::shown), "#"));
    }
}

TEST_CASE("a bar shows what is left beside the guess, however little that is") {
  CHECK(has(review({1, 1000}, 9, 500, {499, 500}), "[.........|#.........]"));
  CHECK(has(review({1, 1000}, 9, 500, {501, 500}), "[.........#|.........]"));
  CHECK(has(review({1, 7}, 2, 7, {3, 7}), "[..|.###]"));
}

TEST_CASE("on a narrow page the parts of a row come in one order") {
  const ReviewTable table{
      {{"5", "too LOW", "75", "", "safe"},
       {"37", "too HIGH (lie)", "43", "", "risky (safe: 53..54), already ruled out"}},
      "Key"};
  CHECK(lay_out(table, {40}, Key::hidden) ==
        "5  too LOW  safe\n  numbers left: 75\n"
        "37  too HIGH (lie)\n  risky (safe: 53..54), already ruled\n    out\n  numbers left: 43\n");
}

}  // namespace number_guesser
