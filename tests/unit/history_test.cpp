#ifdef __linux__
#include <sys/inotify.h>
#include <unistd.h>
#endif

#include "history/scorebook.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/make_date.hpp"
#include "support/stand_ins.hpp"

namespace number_guesser {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string each_line(const std::string& text, const auto& change) {
  std::string changed;
  for (const std::string& line : lines_of(text)) changed += change(line) + '\n';
  return changed;
}

std::vector<std::string> spreadsheet_versions() {
  const std::string semicolons = replaced(version_1, ",", ";");
  const auto quoted = [](const std::string& line) { return '"' + line + '"'; };
  return {
      "\uFEFF" + version_1,
      replaced(version_1, "\n", "\r\n"),
      replaced(version_1, "\n", "\r"),
      version_1.substr(0, version_1.size() - 1),
      semicolons,
      replaced(version_1, ",", "\t"),
      replaced(version_1, ",", " ,\t"),
      each_line(replaced(version_1, ",", "\",\""), quoted),
      replaced(replaced(version_1, "won", "Won"), "date,game", "DATE,Game"),
      replaced(version_1, "2026-12-25", "25.12.2026"),
      replaced(version_1, "2026-12-25", "46381"),
      replaced(version_1, "2026-12-25", "\"Dec 25, 2026\""),
      replaced(semicolons, "2026-12-25", "Friday, Dec 25, 2026"),
      replaced(version_1, "1000", "\"1,000\""),
      replaced(replaced(version_1, "1000", "1.00E+03"), ",4\n", ",4.0\n"),
      replaced(version_1, "\n", "\n\n,,,,,,,\n;;\n \n\"\",\"\"\n"),
      "My scores,,,\n\nsep=,\n" + version_1,
      replaced(version_1, "\n", '\n' + our_header),
      version_1.substr(our_header.size()) + our_header,  // sorted with the header as a row
      each_line(version_1, [](const std::string& line) { return line + ",note,"; }),
      each_line(replaced(version_1, ",", "\t"),
                [](const std::string& line) { return '\t' + line; }),
      // Our comma rows, saved again by a spreadsheet that expects another separator.
      each_line(version_1, [](const std::string& line) { return line + ";;;;;;;"; }),
      each_line(version_1, [&](const std::string& line) { return quoted(line) + "\t\t"; }),
      // The last column moved to the front.
      each_line(version_1,
                [](const std::string& line) {
                  return line.substr(line.rfind(',') + 1) + ',' + line.substr(0, line.rfind(','));
                }),
  };
}

}  // namespace

TEST_CASE("a version 1 file opens whole") {
  const Reading reading = HistoryFile(version_1).read();
  CHECK(reading.rounds == version_1_rounds);
  CHECK((reading.warnings + reading.error).empty());
}

TEST_CASE("a version 2 file opens whole, and is written as it stands") {
  std::vector<Result> rounds = version_1_rounds;
  constexpr Rules medium = liar_rules(Difficulty::medium);
  rounds.insert(rounds.end(),
                {{custom_rules(Difficulty::hard, Hint::none), Outcome::won, 10},
                 {Rules{Feedback::coach, {1, 100}, 6, {}, Hint::none}, Outcome::lost, 6},
                 {liar_rules(Difficulty::easy), Outcome::lost, 12},
                 {medium, Outcome::won, 7},
                 {liar_rules(Difficulty::hard), Outcome::won, 10},
                 {medium, Outcome::lost, 3, Secrecy::kept, make_date(2026, 12, 23)},
                 {medium, Outcome::lost, 10, Secrecy::kept, make_date(2026, 12, 24)},
                 {medium, Outcome::won, 7, Secrecy::kept, make_date(2026, 12, 25)}});
  const Reading reading = HistoryFile(version_2).read();
  CHECK(reading.rounds == rounds);
  CHECK((reading.warnings + reading.error).empty());

  std::string written = our_header;
  for (const Result& round : rounds)
    written +=
        write_row({round.puzzle ? iso_date(*round.puzzle) : "2026-12-25", round}, our_order, ',');
  CHECK(written == version_2);
}

TEST_CASE(
    "a version 3 file opens whole in a build that lacks its games, and is written as it stands") {
  const std::vector<Result> added{{AddedGame{"coin"}, Outcome::won, 1},
                                  {AddedGame{"coin"}, Outcome::lost, 1},
                                  {AddedGame{"mental-arithmetic"}, Outcome::won, 250}};
  std::vector<Result> rounds = HistoryFile(version_2).read().rounds;
  rounds.insert(rounds.end(), added.begin(), added.end());
  const Reading reading = HistoryFile(version_3).read();
  CHECK(reading.rounds == rounds);
  CHECK((reading.warnings + reading.error).empty());

  const HistoryFile file(version_2);
  for (const Result& round : added) CHECK(file.append(round).empty());
  CHECK(read_file(file.path) == version_3);
}

TEST_CASE("rounds are written as version 1, in a folder made for them") {
  HistoryFile file;
  file.path = file.folder.path() / "new" / "folder" / "history.csv";
  CHECK(file.read().error.empty());
  for (const Result& round : version_1_rounds) CHECK(file.append(round).empty());
  CHECK(read_file(file.path) == version_1);
}

TEST_CASE("a memory run that was quit is written as lost") {
  CHECK(write_row({"today", {MemoryRules{}, Outcome::quit, 2}}, our_order, ',') ==
        "today,memory,easy,,,,lost,2\n");
}

TEST_CASE("a file saved by a spreadsheet gives the same rounds, also after appending") {
  std::vector<Result> expected = version_1_rounds;
  expected.push_back(classic_win);
  for (const std::string& text : spreadsheet_versions()) {
    CAPTURE(text);
    const HistoryFile file(text);
    CHECK(file.read().rounds == version_1_rounds);
    CHECK(file.append(classic_win).empty());
    const Reading reading = file.read();
    CHECK(reading.rounds == expected);
    CHECK((reading.warnings + reading.error).empty());
    CHECK(read_file(file.path).starts_with(text));
  }
}

TEST_CASE("a row is appended in the file's own order of columns") {
  const std::string swapped = "date,game,difficulty,min,attempts,max,result,score\n";
  const HistoryFile file(swapped);
  const Result round{Rules{Feedback::coach, {1, 10}, 4}, Outcome::won, 2};
  CHECK(file.append(round).empty());
  CHECK(read_file(file.path) == swapped + "2026-12-25,custom,,1,4,10,won,2\n");
  CHECK(file.read().rounds == std::vector{round});
}

TEST_CASE("a new row reads back below a second header with other columns") {
  const std::string pasted =
      "score,date,game,difficulty,min,max,attempts,result\n4,2026-12-25,classic,,1,80,,won\n";
  const HistoryFile file("note," + our_header + pasted);
  CHECK(file.append(version_1_rounds[2]).empty());
  CHECK(file.read().rounds == std::vector{classic_win, version_1_rounds[2]});
}

TEST_CASE("torn headers, however many, do not hide the rounds below them") {
  std::string torn;
  for (int line = 0; line < 200; ++line) torn += "date,ga\n";
  const HistoryFile file(torn);
  CHECK(file.append(classic_win).empty());
  CHECK(file.read().rounds == std::vector{classic_win});
}

TEST_CASE("wherever a file is torn, the next round is kept") {
  for (std::size_t length = 0; length <= our_header.size() + classic_row.size(); ++length) {
    const std::string torn = version_1.substr(0, length);
    CAPTURE(torn);
    const HistoryFile file(torn);
    CHECK(file.append(version_1_rounds[1]).empty());
    const Reading reading = file.read();
    REQUIRE_FALSE(reading.rounds.empty());
    CHECK(reading.rounds.back() == version_1_rounds[1]);
    CHECK(read_file(file.path).starts_with(torn));
  }
}

TEST_CASE("an unreadable or impossible row is skipped with its line and cause") {
  const auto check_skipped = [](const std::string& row, const std::string& cause) {
    const Reading reading = HistoryFile(our_header + "\r\n" + row + '\n' + classic_row).read();
    CAPTURE(row, reading.warnings);
    CHECK(reading.rounds == std::vector{classic_win});
    CHECK(has(reading.warnings, "line 3 "));
    CHECK(has(reading.warnings, cause));
  };
  check_skipped("2026-12-25,classic,,1", "too few cells");
  check_skipped(std::string(70'000, 'x'), "too long");
  check_skipped("soon,classic,,1,80,,won,4", "date");
  check_skipped("2026-02-30,classic,,1,80,,won,4", "date");
  check_skipped("2026-12-25;chess;;1;80;;won;4", "game");
  check_skipped("2026-12-25,classic,,1,80,,drew,4", "result");
  for (const std::string score : {"0", "-4", "4.5", "1.000", "4x", "nan", "1e99", "e"})
    check_skipped("2026-12-25,classic,,1,80,,won," + score, "score");
  for (const std::string cells :
       {",1,80,,lost,4", ",1,81,,won,4", ",1,80,9,won,4", "easy,1,80,,won,4"})
    check_skipped("2026-12-25,classic," + cells, "classic round");
  check_skipped("2026-12-25,custom,,9,1,4,won,1", "min and max");
  check_skipped("2026-12-25,custom,,1,9,101,won,1", "attempts");
  check_skipped("2026-12-25,custom,easy,1,9,4,won,1", "difficulty");
  check_skipped("2026-12-25,custom,odd,1,9,4,won,1", "difficulty");
  for (const std::string cells : {"9,4,won,5", "9,4,lost,3", "2,4,won,3", "4,4,lost,4"})
    check_skipped("2026-12-25,custom,,1," + cells, "impossible");
  check_skipped("2026-12-25,custom-no-hint,hard,1,1000,9,won,1", "difficulty");
  check_skipped("2026-12-25,liar,easy,1,80,10,won,1", "liar round");
  check_skipped("2026-12-25,liar,,1,80,10,won,1", "liar round");
  check_skipped("2026-12-25,liar,hard,1,80,10,won,11", "impossible");
  check_skipped("2026-12-25,liar,hard,1,80,10,lost,9", "impossible");
  check_skipped("2026-12-25,daily-2027-02-29,medium,1,80,10,won,1", "date");
  check_skipped("2026-12-25,daily-2026-12-25,hard,1,80,10,won,1", "daily puzzle");
  check_skipped("2026-12-25,daily-2026-12-25,medium,1,80,10,lost,11", "daily puzzle");
  check_skipped("2026-12-25,memory,,,,,lost,3", "difficulty");
  check_skipped("2026-12-25,memory,easy,1,,,lost,3", "no min");
  for (const std::string cells : {"won,12", "lost,13", "lost,14", "lost,-1"})
    check_skipped("2026-12-25,memory,easy,,,," + cells, "memory score");
}

TEST_CASE("after the first few bad rows only a count is given") {
  std::string text = our_header;
  for (int row = 0; row < 12; ++row) text += "junk\n";
  const std::string warnings = HistoryFile(text).read().warnings;
  CHECK(occurrences(warnings, "skipped line") == 5);
  CHECK(warnings.ends_with("skipped 7 more rows, 12 in all.\n"));
}

TEST_CASE("a file that is not a history is named as such and left alone") {
  const auto check_refused = [](const std::string& text, const std::string& cause) {
    const HistoryFile file(text);
    CHECK(has(file.read().error, cause));
    CHECK(has(file.append(classic_win), cause));
    CHECK(read_file(file.path) == text);
  };
  check_refused("name,mark\nclass,7\n", "not a history");
  check_refused("date,game,score\n2026-12-25,classic,4\n", "not a history");
  check_refused(std::string(100'000, 'x'), "not a history");
  check_refused(std::string(4096, '\0'), "Otherwise move it aside, or use --history");
  std::string wide;
  for (const char letter : version_1) wide += {letter, '\0'};
  check_refused(wide, "UTF-16");
  check_refused("\xFF\xFE" + wide, "UTF-16");
  // As in an .ods or .xls file.
  check_refused("PK\3\4\n" + wide, "If a spreadsheet saved it, save it again as CSV.");
}

TEST_CASE("a folder or no home is an error with its cause") {
  HistoryFile file;
  file.path = file.folder.path();
  CHECK(has(file.read().error, "folder"));
  CHECK(has(file.append(classic_win), display(file.path)));
  file.path.clear();
  CHECK(has(file.append(classic_win), "no home"));
}

TEST_CASE("the best level is kept apart by direction and difficulty") {
  const HistoryFile file(version_1 + "2026-12-26,memory,easy,,,,lost,2\n");
  const auto best = [&](MemoryRules rules) {
    return Scorebook({file.path}, ignore_warning).best_level(rules);
  };
  CHECK(best({Direction::forward, Difficulty::easy}) == 6);
  CHECK(best({Direction::backward, Difficulty::hard}) == 13);
  CHECK(best({Direction::backward, Difficulty::easy}) == 0);
}

TEST_CASE("a title is at most 100 lines") {
  std::string title;
  for (int line = 0; line < 100; ++line) title += "My scores\n";
  CHECK(HistoryFile(title + version_1).read().rounds == version_1_rounds);
  CHECK(has(HistoryFile("One more\n" + title + version_1).read().error, "not a history"));
}

TEST_CASE("new rows take the first header's separator") {
  for (const std::string separator : {";", "\t"}) {
    const HistoryFile file("My scores, so far\n" + replaced(our_header, ",", separator) +
                           our_header);
    CHECK(file.append(classic_win).empty());
    CHECK(read_file(file.path).ends_with('\n' + replaced(classic_row, ",", separator)));
  }
}

TEST_CASE("a new row follows the last header, however far up that is") {
  std::string text = our_header + "date,game,difficulty,min,attempts,max,result,score\n";
  for (int row = 0; row < 2000; ++row) text += "2026-12-25,custom,,1,4,10,won,2\n";
  const HistoryFile file(text);
  const Result round{Rules{Feedback::coach, {1, 10}, 4}, Outcome::won, 2};
  CHECK(file.append(round).empty());
  CHECK(file.read().rounds == std::vector(2001, round));
}

#ifdef __linux__
TEST_CASE("a read error is an error, not an empty history") {
  HistoryFile file;
  file.path = "/proc/self/mem";  // It opens, but cannot be read from its start.
  REQUIRE(std::filesystem::exists(file.path));
  CHECK(has(file.read().error, "cannot read"));
}

TEST_CASE("a reading opens the file only once, although it looks for the header first") {
  const HistoryFile file(version_1.substr(our_header.size()) + our_header);
  const int watcher = inotify_init1(IN_NONBLOCK);
  // Two like events in a row are reported as one, so the reads between them are watched too.
  REQUIRE(inotify_add_watch(watcher, file.path.c_str(), IN_ACCESS | IN_CLOSE_NOWRITE) >= 0);
  CHECK(file.read().rounds == version_1_rounds);
  int closings = 0;
  for (inotify_event event{}; read(watcher, &event, sizeof event) > 0;)
    if ((event.mask & IN_CLOSE_NOWRITE) != 0) ++closings;
  close(watcher);
  CHECK(closings == 1);
}
#endif

}  // namespace number_guesser
