// The functions in src/compat/, which only programs written against a release call.
#include "number_guesser/coach.hpp"
#include "number_guesser/help.hpp"
#include "number_guesser/memory.hpp"
#include "number_guesser/review.hpp"
#include "number_guesser/stats.hpp"
#include "support/built_in_games.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

Options options_from(const std::vector<std::string>& arguments) { return parse_options(arguments); }

/// A program may use the library before `main`, so the games' rows must be ready by then.
const std::string help_before_main = game_help(options_from({"daily"}));

}  // namespace

TEST_CASE("the library's help fits 80 columns and names the other games") {
  for (const Command game : {Command::classic, Command::custom, Command::memory}) {
    const std::string help = game_help(game);
    CHECK(widest_line(help) <= 80);
    CHECK(has(help, "number_guesser classic") == (game != Command::classic));
    CHECK(has(help, "number_guesser custom") == (game != Command::custom));
    CHECK(has(help, "number_guesser memory") == (game != Command::memory));
  }
}

TEST_CASE("the library's help never gives one game's rules for another") {
  const std::string list = game_help(Command::other_game);
  for (const GameRow* game : built_in_games)
    CHECK_FALSE(has(list, wrap(game->rules_for(Pictures::on), page_width)));
  CHECK(help_before_main == game_help(options_from({"daily"})));
}

TEST_CASE("should_save leaves out practice, and rounds that were quit with nothing to show") {
  const Result lost{custom_rules(Difficulty::easy), Outcome::lost, 6};
  CHECK(should_save(lost, {}));
  for (const char* flag : {"--no-save", "--seed=0", "--secret=1"})
    CHECK_FALSE(should_save(lost, options_from({flag})));
  CHECK_FALSE(should_save({lost.rules, Outcome::won, 1, Secrecy::revealed}, {}));
  CHECK(should_save({MemoryRules{}, Outcome::quit, 1}, {}));
  CHECK_FALSE(should_save({Rules{}, Outcome::quit, 3}, {}));
}

TEST_CASE("play_round plays a classic or a custom round, as its rules say") {
  const Rules rules = GENERATE(Rules{}, custom_rules(Difficulty::medium));
  ScriptedConsole script("1\n7\n");
  CHECK(NumberGuesser(42).play_round(script.console, rules) == Result{rules, Outcome::won, 2});
  CHECK(has(script.text(), "|-----^") == (rules.feedback == Feedback::line));
  CHECK(has(script.text(), "Perfect play") == (rules.feedback == Feedback::coach));
}

TEST_CASE("play_round refuses a custom round that cannot be played before it starts") {
  ScriptedConsole script("1\n");
  const auto check_refused = [&](const std::string& cause, const Rules& rules) {
    check_names(cause, [&] { (void)NumberGuesser(0).play_round(script.console, rules, 81); });
  };
  check_refused("attempts", Rules{Feedback::coach});
  check_refused("attempts", Rules{Feedback::coach, {1, 99}, 0});
  check_refused("empty", Rules{Feedback::coach, {2, 1}, 4});
  check_refused("10^16", Rules{Feedback::coach, {1, INT64_MAX}, 4});
  check_refused("secret", Rules{Feedback::coach, {1, 80}, 4});
  check_refused("a line or a coach", liar_rules(Difficulty::easy));
  CHECK(script.text().empty());
}

TEST_CASE("play_memory_run plays for the record") {
  ScriptedConsole script("\n76 24 50\n");
  NumberGuesser guesser(42);
  struct NoWait : terminal::Hold {
    terminal::Wait wait(std::chrono::milliseconds /*duration*/) override {
      return terminal::Wait::finished;
    }
  };
  const Timing timing{{}, [] { return std::make_unique<NoWait>(); }};
  CHECK(play_memory_run(script.console, guesser, {}, timing, 0).score == 1);
  CHECK(has(script.text(), "New best"));
}

TEST_CASE("ask_range takes no difficulty, and ask_play_again takes yes or no") {
  ScriptedConsole script("easy\n1\n9\ny\nn\n");
  CHECK(ask_range(script.console, {}) == Range{1, 9});
  CHECK(ask_play_again(script.console));
  CHECK_FALSE(ask_play_again(script.console));
  CHECK_FALSE(ask_range(script.console, {}));
}

TEST_CASE("the library's coach is for the game with the hint") {
  CHECK(answer_to(4, 5) == Answer::low_by_one);
  CHECK(best_wins(100, 4) == 29);
  CHECK(attempts_for_certainty(100) == 6);
  CHECK(still_possible({1, 100}, 50, Answer::low) == Range{52, 100});
  CHECK(judge({1, 29}, 4, 1).wins_after == 15);
  CHECK(has(describe_odds({1, 100}, 4), " 29% "));
  CHECK(has(review_round({1, 9}, 4, 5, std::vector<Number>{4, 5}, Secrecy::kept), "LOW by 1"));
}

TEST_CASE("the library's review needs a round that could have been played") {
  const std::vector<Number> two{1, 2};
  check_names("one guess", [] { (void)review_round({1, 9}, 4, 5, {}, Secrecy::kept); });
  check_names("secret", [&] { (void)review_round({1, 9}, 4, 10, two, Secrecy::kept); });
  check_names("more guesses", [&] { (void)review_round({1, 9}, 1, 5, two, Secrecy::kept); });
}

TEST_CASE("the library's history functions add rounds and read them back") {
  const HistoryFile file;
  for (const Result& round : version_1_rounds)
    CHECK_FALSE(append_to_history(file.path, "2026-12-25", round));
  CHECK(read_file(file.path) == version_1);
  CHECK_FALSE(terminal::append(file.path, format_row("2026-12-25", classic_win, our_order)));
  CHECK(read_file(file.path) == version_1 + classic_row);
  CHECK(best_level(file.path, {}, {}) == 6);

  Stats stats;
  CHECK(stats.describe(Colour::off).starts_with("No rounds"));
  CHECK_FALSE(read_history(file.path, [&](const Result& round) { stats.add(round); }, {}));
  CHECK(Stats(stats).describe(Colour::off).starts_with("Classic\n  2 rounds, 4.0 guesses"));
}

TEST_CASE("the library's row parser follows headers one line at a time") {
  RowParser parser;
  CHECK(std::holds_alternative<EmptyRow>(parser.parse(";;")));
  CHECK(std::holds_alternative<HeaderRow>(
      parser.parse("score;date;game;difficulty;min;max;attempts;result")));
  CHECK(parser.first_order() == Columns{1, 2, 3, 4, 5, 6, 7, 0});
  CHECK(std::get<Result>(parser.parse("4;2026-12-25;classic;;1;80;;won")) == classic_win);
  CHECK(std::holds_alternative<HeaderRow>(parser.parse(std::string(history_header) + ",score")));
  CHECK(std::holds_alternative<BadRow>(parser.parse("2026-12-25,classic,,1,80,,won,4,5")));
  CHECK_THROWS_AS(format_row("today", classic_win, Columns{}), std::invalid_argument);
}

}  // namespace number_guesser
