#include "cli/totals_text.hpp"
#include "support/catch.hpp"
#include "support/make_date.hpp"

namespace number_guesser {
namespace {

std::string described(const Totals& totals) {
  return describe_totals(totals, {}, Colour::off, Date{});
}

}  // namespace

TEST_CASE("classic rounds are averaged to the nearest tenth") {
  Totals totals;
  for (const Number guesses : {1, 2, 2}) totals.add({Rules{}, Outcome::won, guesses}, no_date);
  CHECK(described(totals) == "Classic\n  3 rounds, 1.7 guesses on average\n");
}

TEST_CASE("custom rounds give a percentage, streaks and a chart") {
  Totals totals;
  for (const Number guesses : {3, 5, 5, 7, 7, 3, 5})
    totals.add({custom_rules(Difficulty::medium, Hint::within_one),
                guesses == 7 ? Outcome::lost : Outcome::won, guesses},
               no_date);
  CHECK(described(totals) ==
        "Custom medium, 1 to 100 in 7 attempts\n"
        "  7 played, 71% won\n"
        "  Winning streak: current 2, longest 3\n"
        "  Fewest guesses: 3\n"
        "  Guesses per win:\n"
        "    3 |## 2\n"
        "    4 | 0\n"
        "    5 |### 3\n");
}

TEST_CASE("a chart is scaled by its longest bar, wherever that is") {
  const Number commonest = GENERATE(3, 4, 5);
  Totals totals;
  for (const Number guesses : {3, 4, 5})
    for (int round = 0; round < (guesses == commonest ? 80 : 20); ++round)
      totals.add({liar_rules(Difficulty::easy), Outcome::won, guesses}, no_date);
  const std::string text = described(totals);
  CHECK(has(text, std::to_string(commonest) + " |" + std::string(40, '#') + " 80\n"));
  CHECK(occurrences(text, " |" + std::string(10, '#') + " 20\n") == 2);
}

TEST_CASE("a difficulty is kept apart from the same range given by hand") {
  Totals totals;
  totals.add({Rules{Feedback::coach, {1, 25}, 6}, Outcome::lost, 6}, no_date);
  totals.add({custom_rules(Difficulty::easy, Hint::within_one), Outcome::lost, 6}, no_date);
  const std::string text = described(totals);
  CHECK(occurrences(text, "1 played, 0% won") == 2);
  CHECK(text.starts_with("Custom easy"));
  CHECK_FALSE(has(text, "Fewest"));
}

TEST_CASE("memory has no best until a level has been cleared") {
  Totals totals;
  for (const Number levels : {4, 2}) totals.add({MemoryRules{}, Outcome::lost, levels}, no_date);
  totals.add({MemoryRules{Direction::backward, Difficulty::medium}, Outcome::lost, 0}, no_date);
  CHECK(described(totals) ==
        "Memory\n"
        "  forward  easy    2 runs, highest level 4\n"
        "  backward medium  1 run, no level cleared yet\n");
}

TEST_CASE("large counts fit 80 columns, and a rare count keeps its bar") {
  Totals totals;
  const Rules widest{Feedback::coach, widest_range, 100};
  for (int round = 0; round < 10'000; ++round) totals.add({widest, Outcome::won, 100}, no_date);
  totals.add({widest, Outcome::won, 99}, no_date);
  const std::string text = described(totals);
  CHECK(widest_line(text) <= 80);
  CHECK(has(text, "99 |# 1\n"));
}

TEST_CASE("ranges beyond the first thousand are counted together") {
  Totals totals;
  for (int pass = 0; pass < 2; ++pass)
    for (Number highest = 1; highest <= 1200; ++highest)
      totals.add({Rules{Feedback::coach, {1, highest}, 4}, Outcome::won, 1}, no_date);
  const std::string text = described(totals);
  CHECK(occurrences(text, "  2 played") == 1000);
  CHECK(has(text, "Custom, all other ranges\n  400 played"));
}

TEST_CASE("custom games that differ in any one number are listed apart") {
  Totals totals;
  for (const Rules& rules :
       {Rules{Feedback::coach, {1, 10}, 4}, Rules{Feedback::coach, {1, 10}, 5},
        Rules{Feedback::coach, {2, 10}, 4}, Rules{Feedback::coach, {1, 11}, 4}})
    totals.add({rules, Outcome::won, 1}, no_date);
  CHECK(occurrences(described(totals), "  1 played") == 4);
}

TEST_CASE("a difficulty keeps its own entry after the first thousand ranges") {
  Totals totals;
  for (Number highest = 1; highest <= 1001; ++highest)
    totals.add({Rules{Feedback::coach, {1, highest}, 4}, Outcome::won, 1}, no_date);
  totals.add({custom_rules(Difficulty::hard, Hint::within_one), Outcome::won, 1}, no_date);
  const std::string text = described(totals);
  CHECK(has(text, "Custom hard, 1 to 1000 in 9 attempts\n  1 played"));
  CHECK(has(text, "Custom, all other ranges\n  1 played"));
}

TEST_CASE("games without the hint have their own stats") {
  Totals totals;
  totals.add({custom_rules(Difficulty::medium, Hint::within_one), Outcome::won, 3}, no_date);
  totals.add({custom_rules(Difficulty::medium, Hint::none), Outcome::lost, 7}, no_date);
  CHECK(has(described(totals),
            "Custom medium with no hint, 1 to 100 in 7 attempts\n  1 played, 0% won"));
}

TEST_CASE("stats fit a narrow page, and can do without pictures") {
  Totals totals;
  for (int round = 0; round < 1000; ++round)
    totals.add({Rules{Feedback::coach, widest_range, 100, {}, Hint::none}, Outcome::won, 100},
               no_date);
  totals.add({Rules{Feedback::coach, widest_range, 100, {}, Hint::none}, Outcome::won, 99},
             no_date);
  totals.add({MemoryRules{Direction::backward, Difficulty::medium}, Outcome::lost, 0}, no_date);
  for (std::size_t width = 40; width <= 80; ++width) {
    const std::string text = describe_totals(totals, {width}, Colour::off, Date{});
    CHECK(widest_line(text) <= width);
    CHECK(has(text, "# 1000\n"));
  }
  const std::string words = describe_totals(totals, {80, Pictures::off}, Colour::off, Date{});
  CHECK(has(words, "    100 guesses: 1000 wins\n"));
  CHECK(words.find_first_of("#|") == std::string::npos);
}

TEST_CASE("a chart that would have one bar is left out") {
  Totals totals;
  for (int round = 0; round < 2; ++round)
    totals.add({liar_rules(Difficulty::hard), Outcome::won, 10}, no_date);
  CHECK(described(totals).ends_with("  Fewest guesses: 10\n"));
}

TEST_CASE("with more than ten memory runs, the last ten are averaged") {
  Totals totals;
  for (const Number levels : {12, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    totals.add({MemoryRules{}, Outcome::lost, levels}, no_date);
  totals.add({MemoryRules{Direction::backward}, Outcome::lost, 1}, no_date);
  CHECK_FALSE(has(described(totals), "average"));
  totals.add({MemoryRules{}, Outcome::lost, 2}, no_date);
  CHECK(described(totals) ==
        "Memory\n"
        "  forward  easy    11 runs, highest level 12, last ten average 4.7\n"
        "  backward easy    1 run, highest level 1\n");
}

TEST_CASE("with a file unread, neither a winning streak nor the last ten runs are known") {
  Totals totals;
  totals.add({liar_rules(Difficulty::hard), Outcome::won, 10}, no_date);
  for (int run = 0; run < 11; ++run) totals.add({MemoryRules{}, Outcome::lost, 2}, no_date);
  totals.mark_as_partial();
  CHECK(has(described(totals), "  Winning streak: unknown until your saved rounds can be read.\n"));
  CHECK_FALSE(has(described(totals), "average"));
}

TEST_CASE("plays of a date that has been counted already are mentioned") {
  Totals totals;
  const auto after_another_play = [&totals] {
    totals.add({liar_rules(Difficulty::medium), Outcome::lost, 10, Secrecy::kept, Date{}}, no_date);
    return described(totals);
  };
  const std::string section = "Daily\n  1 played, 0% won\n  Daily streak: 0 (longest 0).\n";
  CHECK(after_another_play() == section);
  CHECK(after_another_play() == section + "  1 more play of the same date is not counted.\n");
  CHECK(after_another_play() == section + "  2 more plays of the same dates are not counted.\n");
}

}  // namespace number_guesser
