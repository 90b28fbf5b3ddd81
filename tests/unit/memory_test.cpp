#include "games/flash.hpp"
#include "support/catch.hpp"
#include "support/one_game.hpp"
#include "support/scripted_console.hpp"
#include "support/sitting.hpp"

namespace number_guesser {
namespace {

using namespace std::chrono_literals;
using Sequence = std::vector<Number>;

/// Takes no time: it writes each wait into the output, as "<750>", to show what came when.
class FakeHold : public InstantHold {
 public:
  FakeHold(std::ostream& out, int& waits_until_interrupt)
      : out_(out), waits_until_interrupt_(waits_until_interrupt) {}
  ~FakeHold() override { out_ << "<release>"; }

  terminal::Wait wait(std::chrono::milliseconds duration) override {
    if (waits_until_interrupt_-- == 0) return terminal::Wait::interrupted;
    out_ << '<' << duration.count() << '>';
    return terminal::Wait::finished;
  }

 private:
  std::ostream& out_;
  int& waits_until_interrupt_;
};

struct Table : ScriptedConsole {
  using ScriptedConsole::ScriptedConsole;

  Timing timing(std::chrono::milliseconds interval) {
    return {interval, [this] { return std::make_unique<FakeHold>(out, waits_until_interrupt); },
            [this] { return now += tick; }};
  }

  Result run(MemoryRules rules = {}, Number best = 0) {
    game.options.direction = rules.direction;
    game.options.difficulty = rules.difficulty;
    game.scorebook.remember({rules, Outcome::lost, best});
    return game.first_round(memory_game, console).result.value();
  }

  OneGame game;
  int waits_until_interrupt = -1;
  std::chrono::steady_clock::time_point now;
  std::chrono::milliseconds tick{0};  ///< How long an interrupted wait has lasted.
};

std::string right_answers(int levels, Direction direction = Direction::forward) {
  NumberGuesser guesser(42);
  std::string typed;
  for (int level = 1; level <= levels; ++level) {
    std::string answer;
    for (int count = 0; count < level + 2; ++count)
      answer.insert(direction == Direction::forward ? answer.size() : 0,
                    std::to_string(guesser.draw({10, 99})) + ' ');
    typed += '\n' + answer + '\n';
  }
  return typed;
}

/// Types `lines`, but in place of "copy" the numbers that were shown last.
class Copier : public std::streambuf {
 public:
  explicit Copier(const std::string& lines) : lines_(lines) {}

  Printout screen;

 private:
  int_type underflow() override {
    if (!std::getline(lines_, line_)) return traits_type::eof();
    if (line_ == "copy") line_ = lines_of(screen.str().substr(screen.str().rfind("Remember:")))[1];
    line_ += '\n';
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_.front());
  }

  std::istringstream lines_;
  std::string line_;
};

}  // namespace

TEST_CASE("a sequence may be spaced, punctuated or run together") {
  for (const std::string text : {"76 24 50", "76,24,50", " 76,\t24 , 50,", "762450", "7624 50",
                                 "+76 024 50", "\uFF17\uFF16\u300024\u300150", " \n76 24 50"}) {
    Table table('\n' + text + '\n');
    CHECK(table.run().score == 1);
    CHECK_FALSE(has(table.text(), "Sorry"));
  }
  for (const std::string text :
       {"76 x", "7", "76245", "7 624", "7605", "-76", "76.24", "100", "00"}) {
    Table table('\n' + text + '\n');
    CHECK(table.run().outcome == Outcome::quit);
    CHECK(has(table.text(), "I need two-digit numbers"));
  }
}

TEST_CASE("each difficulty has the interval that the rules give") {
  const auto check_interval = [](Difficulty difficulty, int milliseconds, const char* in_rules) {
    Table table("\n");
    table.game.hold = table.timing(0ms).hold;
    table.run({Direction::forward, difficulty});
    CHECK(occurrences(table.text(), '<' + std::to_string(milliseconds) + '>') == 3);
    CHECK(has(memory_game.rules_for(Pictures::on), in_rules));
  };
  check_interval(Difficulty::easy, 750, " 0.75 seconds on easy");
  check_interval(Difficulty::medium, 500, " 0.5 on medium");
  check_interval(Difficulty::hard, 250, " 0.25 on hard");
}

TEST_CASE("a number follows each interval, and all are gone a second after the last") {
  Table table("");
  flash(table.console, Sequence{76, 24, 50}, table.timing(750ms));
  CHECK(table.text() ==
        "Remember:\n<750>76<750> 24<750> 50<1000>" + std::string(100, '\n') + "<release>");
}

TEST_CASE("a pace of 0 never waits") {
  Table table("");
  flash(table.console, Sequence{76, 24}, table.timing(0ms));
  CHECK(has(table.text(), "<0>76<0> 24<0>\n"));
}

TEST_CASE("an interruption hides the numbers before it acts, and the show then goes on") {
  Table table("", on_terminal);
  table.waits_until_interrupt = 1;
  flash(table.console, Sequence{76, 24}, table.timing(5ms));
  const std::string open = "\033[?1049hRemember:\n";
  const std::string close = "\r\033[2K\033[A\033[2K\033[?1049l<release>";
  CHECK(table.text() == open + "<5>76" + close + open + "76<5> 24<1000>" + close);
}

TEST_CASE("keys that were thrown away are mentioned before the numbers are asked for") {
  struct TypedEarly : InstantHold {
    terminal::Keys discard_keys() override { return terminal::Keys::discarded; }
  };
  Table keen("\n");
  keen.game.hold = [] { return std::make_unique<TypedEarly>(); };
  keen.run();
  CHECK(has(keen.text(),
            "\nI ignored what you typed while the numbers showed.\nType the 3 numbers: "));
  Table patient("\n");
  patient.run();
  CHECK_FALSE(has(patient.text(), "ignored"));
}

TEST_CASE("all 13 levels make a champion, in either direction") {
  const MemoryRules rules{GENERATE(Direction::forward, Direction::backward), Difficulty::hard};
  Table table(right_answers(13, rules.direction));
  CHECK(table.run(rules) == Result{rules, Outcome::won, 13});
  CHECK(has(table.text(), "Level 13 of 13: 15 numbers. Press Enter when ready: "));
  CHECK(has(table.text(), "champion"));
  CHECK(table.text().ends_with("You cleared 13 of 13 levels.\n"));
}

TEST_CASE("a bad line is dropped whole, and the lines before it are kept") {
  Table table("\n76\n24 x\n24 50 50\n\n24\n50\n");
  CHECK(table.run().score == 1);
  CHECK(occurrences(table.text(), "Sorry") == 2);
}

TEST_CASE("a wrong number ends the run, marked under the sequence") {
  Table table("\n762551\n");
  CHECK(table.run() == Result{MemoryRules{}, Outcome::lost, 0});
  CHECK(
      table.text().ends_with("Expected:  76 24 50\n"
                             "You typed: 76 25 51\n"
                             "              ^^\n"
                             "You cleared 0 of 13 levels.\n"));
}

TEST_CASE("the mark stays under its number on a narrow terminal") {
  Table table("\n76 24 51\n", on_terminal, 16);
  table.run();
  CHECK(has(table.text(),
            "Expected:  76 24\nYou typed: 76 24\nExpected:  50\nYou typed: 51\n           ^^\n"));
}

TEST_CASE("a row that the player did not reach has no line for what was typed") {
  Table table("\n76 25\n", on_terminal, 16);
  table.run();
  CHECK(has(table.text(), "You typed: 76 25\n              ^^\nExpected:  50\n"));
  CHECK(occurrences(table.text(), "You typed:") == 1);
}

TEST_CASE("quitting keeps the levels cleared") {
  Table table(right_answers(4) + GENERATE("quit\n", "\nq\n", ""));
  CHECK(table.run() == Result{MemoryRules{}, Outcome::quit, 4});
  CHECK(table.text().ends_with("\nYou cleared 4 of 13 levels.\n"));
}

TEST_CASE("a backward run gives the order as shown after a wrong number, but not after quitting") {
  const MemoryRules backward{Direction::backward, Difficulty::easy};
  Table mistaken("\n50 25\n");
  CHECK(mistaken.run(backward).outcome == Outcome::lost);
  CHECK(has(mistaken.text(), "As shown:  76 24 50\n"));

  Table leaving(GENERATE("\nquit\n", "\n50\nquit\n", "\n"));
  CHECK(leaving.run(backward).outcome == Outcome::quit);
  CHECK_FALSE(has(leaving.text(), "As shown"));
}

TEST_CASE("the best is shown if there is one, and celebrated only when beaten") {
  const Number best = GENERATE(0, 1, 2, 3);
  Table table(right_answers(2));
  table.run({}, best);
  CHECK(has(table.text(), "Your best on easy: level " + std::to_string(best)) == (best > 0));
  CHECK(has(table.text(), "New best on easy: level 2!") == (best < 2));
}

TEST_CASE("a run with a seed, or with a pace of its own, is practice and sets no new best") {
  Table seeded(right_answers(2));
  seeded.game.options.seed = 42;
  CHECK(seeded.run().score == 2);
  CHECK_FALSE(has(seeded.text(), "New best"));

  Table paced(right_answers(2));
  paced.game.options.pace = 0ms;
  CHECK(paced.run().score == 2);
  CHECK_FALSE(has(paced.text(), "New best"));
}

TEST_CASE("after an interruption the numbers show only for the time that was left") {
  Table table("");
  table.tick = 700ms;
  table.waits_until_interrupt = GENERATE(1, 2);
  const bool in_last_second = table.waits_until_interrupt == 2;
  flash(table.console, Sequence{76, 24}, table.timing(750ms));
  CHECK(has(table.text(), in_last_second ? "76 24<300>\n" : "76<50> 24<1000>\n"));
}

TEST_CASE("a best that could be read only after the run began is still the one to beat") {
  const int levels = GENERATE(2, 6, 7);
  Table table(right_answers(levels));
  table.game.hold = [&table] {
    write_file(table.game.history.path, version_1);  // Its best is level 6.
    return instant_hold();
  };
  CHECK(table.run().score == levels);
  CHECK(has(table.text(), "New best") == (levels > 6));
}

TEST_CASE("no best is new if the history cannot be read when the run ends") {
  Table table(right_answers(2));
  table.game.hold = [&table] {
    write_file(table.game.history.path, "name,mark\n");
    return instant_hold();
  };
  CHECK(table.run().score == 2);
  CHECK_FALSE(has(table.text(), "New best"));
}

TEST_CASE("a new best level holds in the next run and the next visit, even with saving off") {
  // Four tens are right once in 90^4 runs.
  Copier player("\ncopy\n\n10 10 10 10\ny\nclassic\nmemory\nhard\n");
  std::istream in(&player);
  sit_at(in, player.screen, {"memory", "hard"}, {});
  CHECK(occurrences(player.screen.str(), "New best on hard: level 1!") == 1);
  CHECK(occurrences(player.screen.str(), "Your best on hard: level 1.") == 2);
}

}  // namespace number_guesser
