// Command lines typed at a prompt, what is saved, and whole sittings on a narrow terminal.
#include "support/built_in_games.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"
#include "support/sitting.hpp"

namespace number_guesser {
namespace {

/// Whether a game that was launched with `arguments` writes `result` to its history.
bool is_saved(const Result& result, std::vector<std::string> arguments, Turn turn = Turn::first) {
  const HistoryFile file;
  arguments.push_back("--history=" + display(file.path));
  std::istringstream in;
  Printout out;
  Session session(parse_options(arguments), surroundings_of(in, out));
  NumberGuesser guesser(0);
  REQUIRE(session.start_next_game(guesser));
  session.record({result.outcome, result}, turn);
  return file.read().rounds.size() == 1;
}

}  // namespace

TEST_CASE("a typed line starts the game that the same command line would") {
  const auto check_same = [](const std::string& line, const std::vector<std::string>& arguments) {
    const std::string moves = "40\n20\n";
    CAPTURE(line);
    CHECK(sitting({"--seed=5"}, line + '\n' + moves).ends_with(sitting(arguments, moves)));
  };
  check_same("liar hard", {"liar", "--difficulty=hard", "--seed=5"});
  check_same(" LIAR\u3000hard\t--seed=6", {"liar", "--difficulty=hard", "--seed=6"});
  check_same("custom --min 1 --max 100 --attempts 6",
             {"custom", "--min=1", "--max=100", "--attempts=6", "--seed=5"});
  check_same("classic --line-chars oX", {"--line-chars=oX", "--seed=5"});
  check_same("number_guesser liar hard", {"liar", "hard", "--seed=5"});
  check_same("number_guesser --seed 42", {"--seed=42"});
  check_same("custom easy no\u2011hint \u2013seed 42", {"custom", "easy", "no-hint", "--seed=42"});
  check_same("reverse one-lie", {"reverse", "--one-lie"});
}

TEST_CASE("a typed seed holds for its own game only, and the launch's for all the others") {
  Home home(our_header);
  home.sit({}, "classic --seed 5\ncustom --min 5 --max 5\n5\n");
  CHECK(read_file(home.file.path) == our_header + sure_row);
  CHECK(sitting({"--seed=42"}, "classic --seed 5\nliar\n")
            .ends_with(sitting({"liar", "--seed=42"}, "")));
}

TEST_CASE("in a liar round after the daily, the advice under a refusal is liar's") {
  Home home(our_header + "2027-01-01,daily-2027-01-01,medium,1,80,10,won,7\n");
  home.traits = on_terminal;
  const std::string text = home.sit({"daily"}, "y\nhard\nwhat\n");
  CAPTURE(text);
  CHECK(has(text, "To start that variant, type: liar hard"));
  CHECK(has(text.substr(text.rfind("another game:")), "daily"));  // It is one of the others now.
}

TEST_CASE("a difficulty sets the custom range and attempts") {
  CHECK(has(sitting({"custom", "--difficulty=easy"}, ""), "1 and 25. You have 6 attempts."));
  CHECK(has(sitting({"custom", "--difficulty=medium"}, ""), "1 and 100. You have 7 attempts."));
  CHECK(has(sitting({"custom", "--difficulty=HARD"}, ""), "1 and 1000. You have 9 attempts."));
  CHECK(has(sitting({"custom", "no-hint", "hard"}, ""), "1 and 1000. You have 10 attempts."));
}

TEST_CASE("every word for help is answered, in any case, and costs no guess") {
  const std::string text = sitting({"--secret=1"}, "HELP\n ? \nmenu\nGames\n1\n");
  CHECK(occurrences(text, "Guess my number, from 1 to 80.") == 4);
  CHECK(has(text, "That took 1 guess."));
}

TEST_CASE("--no-pictures holds in the game that the player switches to") {
  const std::string typed = "liar\n40\nhelp\nhelp daily\nclassic\n40\n";
  CHECK(has(sitting({"--seed=42"}, typed), "#|+"));
  const std::string words = without_other_games(sitting({"--seed=42", "--no-pictures"}, typed));
  CHECK(words.find_first_of("#|") == std::string::npos);
}

TEST_CASE("a key is shown in a game's first round, and not again in its second") {
  const auto check_keys = [](const std::vector<std::string>& arguments, const std::string& round,
                             int keys) {
    const std::string text = sitting(arguments, round + "y\n" + round);
    CAPTURE(text);
    REQUIRE(occurrences(text, "Play again?") == 2);
    CHECK(occurrences(text.substr(0, text.find("Play again?")), "Key:") == keys);
    CHECK(occurrences(text, "Key:") == keys);
  };
  check_keys({"reverse", "one-lie"}, "higher\nlower\nyes\n", 1);
  check_keys({"custom", "--min=5", "--max=5"}, "5\n", 1);
  // One key for the line and one for the review.
  check_keys({"liar", "hard", "--seed=1"}, "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n", 2);
}

TEST_CASE("finished rounds are saved, but not practice") {
  const Result lost{custom_rules(Difficulty::easy, Hint::within_one), Outcome::lost, 6};
  CHECK(is_saved(lost, {"custom", "easy"}));
  for (const char* flag : {"--no-save", "--seed=0", "--secret=1"})
    CHECK_FALSE(is_saved(lost, {"custom", "easy", flag}));
  CHECK_FALSE(is_saved({MemoryRules{}, Outcome::lost, 2}, {"memory", "easy", "--pace=750"}));
  CHECK_FALSE(is_saved({lost.rules, Outcome::won, 1, Secrecy::revealed}, {"custom", "easy"}));
  CHECK(is_saved(classic_win, {"--secret=1"}, Turn::later));
}

TEST_CASE("the notice of a practice round fits 80 columns, whatever its reason") {
  const auto check_fits = [](const std::vector<std::string>& arguments, const std::string& typed,
                             const std::string& reason) {
    Home home(our_header);
    home.sit(arguments, typed);
    CAPTURE(home.warnings);
    CHECK(has(home.warnings, "not saved: " + reason));
    CHECK(widest_line("number_guesser: " + home.warnings) <= 80);
  };
  check_fits({"--seed=42"}, "7\n", "--seed");
  check_fits({"--secret=7"}, "7\n", "--secret");
  check_fits({"memory", "easy", "--pace=0"}, "\n10 10 10\n", "--pace");
  check_fits({"custom", "--min=5", "--max=5"}, "reveal\n5\n", "the number was revealed");
}

TEST_CASE("a round's result is on the screen before its save, which may have to wait") {
  /// Notes what had been flushed while the history was still missing.
  struct Screen : std::stringbuf {
    int sync() override {
      if (!std::filesystem::exists(file.path)) shown_before_save = str();
      return 0;
    }
    HistoryFile file;
    std::string shown_before_save;
  };
  Screen screen;
  std::ostream out(&screen);
  std::istringstream in("5\n");
  const std::vector<std::string> arguments{"custom", "--min=5", "--max=5",
                                           "--history=" + display(screen.file.path)};
  Session session(parse_options(arguments), surroundings_of(in, out));
  play_session(session);
  REQUIRE(screen.file.read().rounds.size() == 1);
  CHECK(has(screen.shown_before_save, "That took 1 guess."));
}

TEST_CASE("quitting saves only the levels cleared") {
  CHECK(is_saved({MemoryRules{}, Outcome::quit, 1}, {"memory", "easy"}));
  CHECK(is_saved({MemoryRules{}, Outcome::lost, 0}, {"memory", "easy"}));
  CHECK_FALSE(is_saved({MemoryRules{}, Outcome::quit, 0}, {"memory", "easy"}));
  CHECK_FALSE(is_saved({Rules{}, Outcome::quit, 3}, {}));
}

TEST_CASE("a line that is refused, or only asks for help, costs nothing") {
  const auto check_free = [](const std::string& line, const std::string& reply) {
    const std::string text = sitting({"daily"}, "1\n" + line + "\n2\n");
    CAPTURE(text);
    CHECK(has(text, reply));
    CHECK(occurrences(text, "(9 left)") == 2);
    CHECK(has(text, "(8 left)"));
  };
  check_free(
      "liar harder",
      "'harder' is not a variant of liar.\nFor a variant, type one of these lines:\n  liar easy\n");
  check_free("custom --min 9 --max 1", "--max 1 is below --min 9.");
  check_free("liar --help", "Usage:");
  check_free("--help", "Usage:");
  check_free("\u2014help", "Usage:");
  check_free("help memory", "two-digit numbers");
  check_free("reverse help", "\n  reverse --min 1 --max 100\n");
  check_free("number_guesser stats", "History file:");
  check_free("daily", "\nThis is the daily puzzle of 2027-01-01. Type your guess.\n");
  check_free("liar --version", "\nnumber_guesser 2.");
  for (const std::string flag : {"--history x", "--no-save", "--color=never", "--no-pictures"})
    check_free("liar " + flag, "is for the whole sitting");
}

TEST_CASE("at a terminal, odds that are not certain come with the line that makes them so") {
  const std::vector<std::string> arguments{"custom", "--min=1", "--max=100", "--no-hint"};
  const std::string line = "  custom --min 1 --max 100 --attempts 7 --no-hint\n";
  const std::string text = sitting(arguments, line, on_terminal);
  CHECK(occurrences(text, line) == 1);
  CHECK(occurrences(text, "type this line") == 1);
  CHECK(has(text, "You have 7 attempts.\nPerfect play always wins.\n"));
  CHECK_FALSE(has(sitting(arguments, ""), "type this line"));
}

TEST_CASE("at 40 columns only a path and the line to share are left to break anywhere") {
  const std::string careless = "help\nwhat\n999999999999\n1\n2\n3\n4\nmaybe\nstats\n";
  std::string typed = careless + std::string(2000, 'x') + "\nliar --colour\n--help\n";
  for (const char* line :
       {"custom --min -999999999 --max 999999999", "custom --attempts 3\neasy\n9\n1\n20",
        "memory --pace 0\nfast\n1\n", "memory backward hard --pace 0\n\n101010", "liar hard",
        "daily", "daily", "reverse --min -999999999 --max -999999999\nhigh\nh",
        "reverse one-lie\nh\nl"})
    typed += line + ('\n' + careless);

  // Piped input is echoed after its prompt, so there the prompt's own width is what counts.
  for (const std::string& line : lines_of(sitting({"--seed=1"}, typed, {false, true, false}, 40))) {
    const bool has_echo = line.ends_with("...") || has(line, "(y/n): ") ||
                          has(line, "Pick a number") || has(line, "hard): ") ||
                          has(line, "yes): ") || has(line, "umbers: ");
    const bool is_for_copying = line.ends_with(".csv") || line.starts_with("number_guesser daily");
    CAPTURE(line);
    if (!is_for_copying) CHECK((has_echo ? line.find(": ") : line.size()) <= 40);
  }
}

}  // namespace number_guesser
