#include "history/wins_and_streaks.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/make_date.hpp"
#include "support/play_session.hpp"
#include "support/printout.hpp"
#include "support/sitting.hpp"

namespace number_guesser {
namespace {

const Date christmas = make_date(2026, 12, 25);

/// On that date the number is 24, and the third answer is false.
const std::string win_in_four = "40\n20\n30\n24\n";

std::string daily_row(const std::string& date, const std::string& ending) {
  return date + ",daily-" + date + ",medium,1,80,10," + ending + '\n';
}

/// The output, with the warnings where they came.
std::string visit(
    const HistoryFile& file, const std::string& typed,
    std::vector<std::string> arguments = {"daily"},
    const std::function<Date()>& today = [] { return christmas; }) {
  arguments.push_back("--history=" + display(file.path));
  std::istringstream in(typed);
  Printout out;
  Surroundings world = surroundings_of(in, out);
  world.warn = [&](std::string_view text) { out << text << '\n'; };
  world.today = today;
  Session session(parse_options(arguments), world);
  play_session(session);
  return out.str();
}

std::string streak_on(const char* today, const std::vector<const char*>& won,
                      const std::vector<const char*>& lost = {}) {
  DailyRecord record;
  for (const char* date : lost) record.add(read_iso_date(date).value(), {Outcome::lost, 10});
  for (const char* date : won) record.add(read_iso_date(date).value(), {Outcome::won, 7});
  return record.streak_line(read_iso_date(today).value());
}

}  // namespace

TEST_CASE("the puzzle is the liar round whose seed is the date") {
  const HistoryFile file(our_header + daily_row("2026-12-24", "won,9"));
  const std::string practice = visit(file, win_in_four, {"liar", "--seed=20261225", "--no-save"});
  const std::string text = visit(file, win_in_four);
  CHECK(has(text, practice.substr(0, practice.find("Play again?"))));
  CHECK(has(text, "My lie was answer 3, about 30.\n"));
  CHECK(
      text.ends_with("\nDaily streak: 2 (longest 2).\nnumber_guesser daily 2026-12-25 4/10 "
                     "[###!]\nPlay an ordinary liar round? (y/n): \n"));
  CHECK(read_file(file.path).ends_with("\n2026-12-25,daily-2026-12-25,medium,1,80,10,won,4\n"));
}

TEST_CASE("a first win starts a streak, although the history's folder is still to be made") {
  HistoryFile file;
  file.path = file.folder.path() / "class/ana.csv";
  CHECK(has(visit(file, win_in_four), "\nDaily streak: 1 (longest 1).\n"));
  CHECK(file.read().rounds.size() == 1);
}

TEST_CASE("a second visit deals no puzzle, but offers ordinary rounds") {
  const HistoryFile file(our_header + daily_row("2026-12-25", "lost,3") +
                         daily_row("2026-12-25", "won,1"));
  const std::string text = visit(file, "y\n");
  CHECK(text.starts_with(
      "You have already played the puzzle of 2026-12-25: X/10, lost after 3 guesses.\n"
      "Daily streak: 0 (longest 0).\nnumber_guesser daily 2026-12-25 X/10\nThe next puzzle comes "
      "at midnight.\n"
      "Play an ordinary liar round? (y/n): y\nI'm thinking"));
  CHECK(file.read().rounds.size() == 2);
}

TEST_CASE("the line to share is never wrapped, after the puzzle or on a second visit") {
  const int width = GENERATE(40, 30);  // Without its marks, the line fits in 40 columns.
  const std::string text = sitting({"daily"}, "1\n2\n3\n51\ndaily\n", on_terminal, width);
  CAPTURE(width, text);
  CHECK(has(text, "\nnumber_guesser daily 2027-01-01 4/10 [!###]\n"));
  CHECK(has(text, "\nnumber_guesser daily 2027-01-01 4/10\n"));
}

TEST_CASE("help gives the daily's rules for the puzzle, and liar's for the ordinary rounds") {
  const HistoryFile file(our_header);
  const auto help_in = [](const std::string& text) {
    const std::size_t start = text.rfind(": help\n");
    return text.substr(start, text.find("to leave.", start) - start);
  };
  const std::string liars = help_in(visit(file, "help\n", {"liar"}));
  const std::string dailys = help_in(visit(file, "help\n"));
  CHECK(has(dailys, "Everyone gets the same puzzle"));
  CHECK_FALSE(has(liars, "Everyone gets the same puzzle"));

  // Right below the line to share, a player may want to know what its marks mean.
  CHECK(help_in(visit(file, win_in_four + "help\n", {"daily", "--no-save"})) == dailys);
  CHECK(help_in(visit(file, win_in_four + "y\nhelp\n")) == liars);
  CHECK(help_in(visit(file, "y\nhelp\n")) == liars);  // Later on the same day.
}

TEST_CASE("in the ordinary rounds after the puzzle, the lie may come after the fifth answer") {
  // With fair deals, 40 rounds have no late lie once in 10^10 runs.
  std::string ordinary_rounds;
  for (int round = 0; round < 40; ++round) ordinary_rounds += "y\n1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n";
  const HistoryFile file;
  for (const std::string puzzle : {"24\n", ""}) {  // The first visit, and then a second.
    const std::string text = visit(file, puzzle + ordinary_rounds);
    int late_lies = 0;
    for (int answer = 6; answer <= 9; ++answer)
      late_lies += occurrences(text, "My lie was answer " + std::to_string(answer));
    CHECK(late_lies > 0);
  }
}

TEST_CASE("leaving after a guess is a loss") {
  const HistoryFile file;
  const std::string text = visit(file, std::string("1\n2\n") + GENERATE("quit\n", "classic\n", ""));
  CHECK(has(text,
            "The number was 24.\nI did not lie.\nDaily streak: 0 (longest 0).\nnumber_guesser "
            "daily 2026-12-25 X/10 [!?]\n"));
  CHECK(read_file(file.path) == our_header + daily_row("2026-12-25", "lost,2"));
}

TEST_CASE("naming the puzzle while it is played costs neither the round nor the streak") {
  const HistoryFile file;
  const std::string text = visit(file, "daily\n40\nDaily\n20\n30\n24\ndaily\n");
  CHECK(occurrences(text, "This is the daily puzzle") == 2);
  CHECK(has(text, "already played the puzzle of 2026-12-25: 4/10"));
  CHECK(read_file(file.path) == our_header + daily_row("2026-12-25", "won,4"));
}

TEST_CASE("the program's bare name costs nothing during the puzzle, and starts classic after it") {
  const HistoryFile file;
  const std::string text =
      visit(file, "number_guesser\n40\n./Number_Guesser \n20\n30\n24\nnumber_guesser\n");
  CHECK(occurrences(text, "This is the daily puzzle") == 2);
  CHECK(occurrences(text, "Can you guess what it is?") == 1);
  CHECK(read_file(file.path) == our_header + daily_row("2026-12-25", "won,4"));
}

TEST_CASE("leaving before a guess costs nothing and tells nothing") {
  const HistoryFile file;
  CHECK_FALSE(has(visit(file, "81\nquit\n"), "24"));
  CHECK_FALSE(std::filesystem::exists(file.path));
}

TEST_CASE("a round that runs past midnight belongs to the day it began") {
  const HistoryFile file;
  Date clock = christmas - std::chrono::days(1);
  visit(file, "24\n", {"daily"}, [&] { return clock += std::chrono::days(1); });
  CHECK(read_file(file.path) == our_header + daily_row("2026-12-25", "won,1"));
}

TEST_CASE("without a history to write it still plays, and still only once") {
  const HistoryFile foreign("name,mark\n");
  const HistoryFile unused;
  for (const std::string& text :
       {visit(foreign, "24\ndaily\n"), visit(unused, "24\ndaily\n", {"daily", "--no-save"})}) {
    CHECK(occurrences(text, "CORRECT") == 1);
    CHECK(has(text, "already played the puzzle of 2026-12-25: 1/10"));
  }
  CHECK_FALSE(std::filesystem::exists(unused.path));
}

TEST_CASE("a seed is dropped on the way to the puzzle, which then counts") {
  const HistoryFile file;
  visit(file, "daily\n24\n", {"--seed=1"});
  CHECK(read_file(file.path) == our_header + daily_row("2026-12-25", "won,1"));
  for (const std::string flag : {"--seed=1", "--secret=1", "--difficulty=easy"})
    CHECK_THROWS_AS(visit(file, "", {"daily", flag}), UsageError);
}

TEST_CASE("a result that another game saved meanwhile is the one that counts") {
  const HistoryFile file;
  Scorebook book({file.path}, ignore_warning);
  CHECK_FALSE(book.daily_record().result_of(christmas));
  visit(file, "1\n");
  CHECK(book.daily_record().result_of(christmas).value().outcome == Outcome::lost);
}

TEST_CASE("a streak ends today, or yesterday while today is unplayed") {
  const std::vector<const char*> won{"2026-12-24", "2026-12-20", "2026-12-23", "2026-12-18",
                                     "2026-12-19"};
  CHECK(streak_on("2026-12-24", won) == "Daily streak: 2 (longest 3).");
  CHECK(streak_on("2026-12-25", won) == "Daily streak: 2 (longest 3).");
  CHECK(streak_on("2026-12-25", won, {"2026-12-25"}) == "Daily streak: 0 (longest 3).");
  CHECK(streak_on("2026-12-26", won) == "Daily streak: 0 (longest 3).");
  CHECK(streak_on("2026-12-24", won, {"2026-12-19"}) == "Daily streak: 2 (longest 2).");
}

TEST_CASE("tomorrow's puzzle, played in another time zone, is part of the streak") {
  const std::vector<const char*> won{"2026-12-24", "2026-12-25", "2026-12-26"};
  CHECK(streak_on("2026-12-25", won) == "Daily streak: 3 (longest 3).");
  CHECK(streak_on("2026-12-25", won, {"2026-12-26"}) == "Daily streak: 0 (longest 2).");
  CHECK(streak_on("2026-12-24", won) == "Daily streak: 2 (longest 3).");
}

TEST_CASE("a history that cannot be read is reported before the puzzle is dealt") {
  const HistoryFile foreign("name,mark\n");
  HistoryFile folder;
  folder.path = folder.folder.path();
  for (const std::string& text : {visit(foreign, "24\n"), visit(folder, "24\n"),
                                  visit(foreign, "24\n", {"daily", "--no-save"})}) {
    CHECK(text.starts_with("cannot read "));
    CHECK(occurrences(text, "cannot read ") == 1);
  }
}

TEST_CASE("a streak goes by the calendar") {
  CHECK(streak_on("2027-01-01", {"2026-12-31", "2027-01-01"}) == "Daily streak: 2 (longest 2).");
  CHECK(streak_on("2027-03-01", {"2027-02-28", "2027-03-01"}) == "Daily streak: 2 (longest 2).");
  CHECK(streak_on("2028-03-01", {"2028-02-28", "2028-03-01"}) == "Daily streak: 1 (longest 1).");
  CHECK(streak_on("2028-03-01", {"2028-02-28", "2028-02-29", "2028-03-01"}) ==
        "Daily streak: 3 (longest 3).");
  CHECK(streak_on("0000-01-01", {"0000-01-01", "9999-12-31"}) == "Daily streak: 1 (longest 1).");
}

TEST_CASE("stats has a section for the puzzles, apart from the liar rounds") {
  const HistoryFile file(version_2 + "25.12.2026,DAILY-2026-12-24,medium,1,80,10,won,2\n");
  const std::string text = visit(file, "stats\n", {"reverse"});
  CHECK(has(text,
            "\nDaily\n  3 played, 33% won\n  Daily streak: 1 (longest 1).\n  Fewest guesses: 7\n"));
  CHECK(has(text, "\nLiar medium, 1 to 80 in 10 attempts\n  1 played"));
}

}  // namespace number_guesser
