// What a person at a terminal is told who has read nothing.
#include "cli/help_texts.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"

namespace number_guesser {
namespace {

/// A prompt, by the launch and the lines that lead to it.
struct Place {
  std::vector<std::string> launch;
  std::string typed;
};

const std::vector<Place> every_prompt{{{"classic", "--secret=7"}, ""},
                                      {{"classic", "--secret=7"}, "7\n"},
                                      {{"custom"}, ""},
                                      {{"custom"}, "1\n"},
                                      {{"custom", "easy"}, ""},
                                      {{"memory"}, ""},
                                      {{"memory", "easy", "--pace=0"}, "\n"},
                                      {{"liar"}, ""},
                                      {{"daily"}, ""},
                                      {{"reverse"}, ""},
                                      {{"reverse", "one-lie"}, ""}};

/// The prompt that follows a reply takes a row too.
std::size_t rows_of_tallest_reply(const std::string& text) {
  std::size_t tallest = 0;
  std::size_t rows = 0;
  for (const std::string& line : lines_of(text)) {
    // Nothing echoes the answer here, so a reply begins on the line of its prompt.
    if (line.starts_with("Pick a number") || has(line, "(y/n): ")) {
      tallest = std::max(tallest, rows + 1);
      rows = 0;
    }
    ++rows;
  }
  return tallest;
}

}  // namespace

TEST_CASE("at every prompt, a refused line with letters is followed by what would work") {
  for (const auto& [launch, typed] : every_prompt) {
    const std::string way_out = opening_line(launch.front()) + '\n';
    for (const char* line : {"give up\n", "what now\n", "\u0441\u0442\u043E\u043F\n"}) {
      CAPTURE(launch, typed, line);
      CHECK(occurrences(sitting(launch, typed + line, on_terminal), way_out) == 2);
      CHECK_FALSE(has(sitting(launch, typed + line), way_out));
    }
    CHECK(occurrences(sitting(launch, typed + "99999999999\n\n", on_terminal), way_out) == 1);
  }
}

TEST_CASE("what would work is for the game being played, not the one that was launched") {
  CHECK(has(sitting({}, "liar\nhint\n", on_terminal), "Try again.\n" + opening_line("liar")));
}

TEST_CASE("a variant's word alone gets the line to type, and the round goes on") {
  const std::string text = sitting({"liar", "--seed=42"}, "40\nHard\n7\n", on_terminal);
  CHECK(has(text, "Try again.\nTo start that variant, type: liar hard\nPick a number (9 left): "));
  CHECK(has(text, "That took 2 guesses."));
  CHECK(
      has(sitting({"custom", "easy", "--secret=1"}, "1\neasy\n", on_terminal), ": custom easy\n"));
  CHECK(has(sitting({"reverse"}, "--one\u2011lie\n", on_terminal), ": reverse one-lie\n"));
  CHECK_FALSE(has(sitting({"daily"}, "hard\n", on_terminal), "variant"));
}

TEST_CASE("choosing another game before any guess gives an empty line, and nothing else") {
  for (const auto& [launch, typed] : every_prompt) {
    CAPTURE(launch, typed);
    CHECK(has(sitting(launch, typed + "reverse --max 9\n", on_terminal),
              ": \nThink of a number between 1 and 9."));
  }
  CHECK(has(sitting({"memory", "easy"}, "reverse\n", on_terminal), "ready: \nThink of"));
}

TEST_CASE("the number is still told after a guess, on leaving, and in piped play") {
  CHECK(has(sitting({"--secret=7"}, "1\nreverse\n", on_terminal), "The number was 7.\n\nThink"));
  CHECK(has(sitting({"--secret=7"}, "reverse\n"), "The number was 7.\nThink"));
  for (const char* typed : {"quit\n", ""})
    CHECK(has(sitting({"liar", "--seed=42"}, typed, on_terminal), "was 7.\nI did not lie.\n"));
}

TEST_CASE("no reply pushes its own first line off 24 rows") {
  NumberGuesser dice(12);
  for (const std::string line : {"liar easy", "liar hard", "daily", "custom hard no-hint",
                                 "custom --min 1 --max 1000000 --attempts 19"})
    for (int seed = 0; seed < 20; ++seed) {
      std::string typed = line + "\nhelp\n";
      for (int guess = 0; guess < 30; ++guess)
        typed += std::to_string(dice.draw(classic_range)) + '\n';
      const std::string text = sitting({"--seed=" + std::to_string(seed)}, typed, on_terminal);
      CAPTURE(text);
      REQUIRE(has(text, "Verdict"));
      REQUIRE(rows_of_tallest_reply(text) <= 24);
    }
}

}  // namespace number_guesser
