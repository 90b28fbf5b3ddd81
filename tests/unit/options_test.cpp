#include <iterator>

#include "cli/command_line.hpp"
#include "support/catch.hpp"

namespace number_guesser {
namespace {

Options parse(const std::string& command_line) {
  std::istringstream words(command_line);
  return parse_options(std::vector<std::string>(std::istream_iterator<std::string>(words), {}));
}

void check_refused(const std::string& command_line, const std::string& cause) {
  std::string message;
  try {
    parse(command_line);
  } catch (const UsageError& error) {
    message = error.what() + error.way_out;
  }
  CAPTURE(command_line, message);
  CHECK(has(message, cause));
}

}  // namespace

TEST_CASE("the bare command is the classic game") {
  for (const char* line : {"", "classic"}) {
    CHECK(parse(line).command == Command::play);
    CHECK(parse(line).name == "classic");
  }
  CHECK(parse("stats").command == Command::stats);
}

TEST_CASE("help and version need no valid game") {
  CHECK(parse("-h").command == Command::help);
  CHECK(parse("--min 3 --help").command == Command::help);
  CHECK(parse("custom --version").command == Command::version);
}

TEST_CASE("values come after a space or an equals sign, on either side of the game") {
  const Options options = parse("--min -5 custom --max=1,000 --attempts 100 --secret=-5");
  CHECK(options.known.range() == Range{-5, 1000});
  CHECK(options.known.secret == -5);
  CHECK(options.attempts == 100);
  CHECK(parse("--line-chars -=").line_style.gap == '=');
  CHECK(parse("--line-chars==-").line_style.background == '=');
  CHECK(parse("--color never").colour == Colour::off);
  CHECK_FALSE(parse("--color=always --color=auto").colour);
}

TEST_CASE("a seed has 64 bits") {
  CHECK(parse("--seed 0").seed == 0U);
  CHECK(parse("--seed 18446744073709551615").seed == UINT64_MAX);
  for (const std::string seed : {"18446744073709551616", "-1", "1.5", "x"})
    check_refused("--seed " + seed, "--seed takes");
}

TEST_CASE("the memory game's flags") {
  const Options options = parse("--backward memory --pace 10000 --difficulty hard");
  CHECK(options.direction == Direction::backward);
  CHECK(options.pace == std::chrono::seconds(10));
  CHECK(options.difficulty == Difficulty::hard);
  check_refused("memory --pace 10001", "between 0 and 10000");
  check_refused("memory --backward=no", "takes no value");
}

TEST_CASE("a bad command line is refused with its cause") {
  check_refused("classic custom", "'custom' is extra");
  check_refused("-x", "no flag '-x'");
  check_refused("--\033[2J", "'--?[2J'");
  check_refused("--help=me", "takes no value");
  check_refused("--seed --secret 5", "--seed needs a value");
  check_refused("--seed=", "--seed needs a value");
  check_refused("--secret 0", "between 1 and 80");
  check_refused("--color sometimes", "auto, always or never");
  check_refused("custom --attempts 0", "between 1 and 100");
  check_refused("custom --attempts 101", "between 1 and 100");
  check_refused("custom --max 1000000001", "--max takes");
  check_refused("custom --min 10 --secret 9", "--secret 9 is not");
  check_refused("custom --difficulty easy --secret 26", "between 1 and 25");
  check_refused("custom --difficulty insane", "easy, medium or hard");
  for (const std::string flag : {"--min", "--max", "--attempts"})
    check_refused("custom --difficulty easy " + flag + " 5", "cannot go with");
  for (const std::string pair : {"_", "_=+", "--", "|=", "_^", "\u00E9", "_\x7F"})
    check_refused("--line-chars " + pair, "--line-chars takes");
}

TEST_CASE("a flag that the game does not use is refused") {
  check_refused("--min 1", "not for classic");
  check_refused("--backward", "not for classic");
  check_refused("custom --pace 0", "not for custom");
  check_refused("memory --secret 5", "not for memory");
  check_refused("--difficulty easy", "not for classic");
  check_refused("custom --line-chars _=", "not for custom");
  check_refused("stats --seed 1", "not for stats");
  check_refused("stats --no-save", "not for stats");
}

TEST_CASE("other spellings that people try") {
  CHECK(parse("help").command == Command::help);
  CHECK(parse("version").command == Command::version);
  CHECK(parse("--history help").history == "help");
  CHECK(parse("--colour always").colour == Colour::on);
  CHECK(parse("--seed 1 -- memory").name == "memory");
  CHECK(parse("memory --difficulty 3").difficulty == Difficulty::hard);
  CHECK(parse("stats --no-pictures").pictures == Pictures::off);
  check_refused("-- --seed", "'--seed' is not");
  check_refused("memory --difficulty 4", "easy, medium or hard");
}

TEST_CASE("only the last value of a repeated flag is checked") {
  CHECK(parse("--seed x --seed= --seed 3").seed == 3U);
  CHECK(parse("--color x --colour never").colour == Colour::off);
  check_refused("--seed 3 --seed x", "--seed takes");
}

TEST_CASE("a difficulty or a game's own switch may be a bare word after its name") {
  CHECK(parse("liar HARD").difficulty == Difficulty::hard);
  CHECK(parse("reverse one-lie").lies == Lies::one);
  CHECK(parse("custom no-hint hard").difficulty == Difficulty::hard);
  const Options memory = parse("memory backward --seed 1 easy");
  CHECK(memory.direction == Direction::backward);
  CHECK(memory.difficulty == Difficulty::easy);
  check_refused("hard liar", "'hard' is not");
  check_refused("classic hard", "not for classic");
  check_refused("liar backward", "not for liar");
  for (const std::string word : {"no-save", "no-pictures", "seed", "3"})
    check_refused("liar " + word, "'" + word + "' is not a variant of liar.");
}

TEST_CASE("a word that is no variant comes with the lines that would work") {
  check_refused("custom no hint", "'no' is not a variant of custom.");
  check_refused("custom no hint", "\n  number_guesser custom no-hint\n");
  check_refused("memory backwards", "\n  number_guesser memory backward");
  check_refused("reverse one lie", "\n  number_guesser reverse one-lie\n");
  check_refused("custom 1 100", "\n  number_guesser custom --min 1 --max 100");
  check_refused("daily 3", "daily has no variants");
}

TEST_CASE("help beside a game's name is about that game, but --help is not") {
  for (const char* line : {"help liar", "LIAR help", "liar hard ?", "help liar --bogus"}) {
    CHECK(parse(line).command == Command::help);
    CHECK(parse(line).topic == "liar");
  }
  for (const char* line : {"liar --help", "-h liar", "help", "help me", "help stats"}) {
    CHECK(parse(line).command == Command::help);
    CHECK(parse(line).topic.empty());
  }
  CHECK(parse("help liar --no-pictures").pictures == Pictures::off);
}

TEST_CASE("dashes stand for hyphens, except in a flag's value") {
  for (const std::string dash : {"\u2013", "\u2014", "\u2011\u2011", "\u2013\u2013", "-\u2013"}) {
    CHECK(parse("liar " + dash + "seed 42").seed == 42U);
    CHECK(parse(dash + "help").command == Command::help);
  }
  for (const std::string hyphen : {"\u2010", "\u2011", "\u2013", "\u2014"}) {
    CHECK(parse("custom no" + hyphen + "hint").hint == Hint::none);
    CHECK(parse("custom \u2014no" + hyphen + "hint").hint == Hint::none);
    CHECK(parse(hyphen + "h").command == Command::help);
    const std::string file = hyphen + "a\u2013b.csv";
    CHECK(parse("\u2013history " + file).history == file);
    CHECK(parse("\u2013history=" + file).history == file);
  }
  check_refused("-seed 42", "no flag '-seed'");
}

}  // namespace number_guesser
