// However a file was edited, each round in it is counted correctly or named.
#include "history/sheet_numbers.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"

namespace number_guesser {
namespace {

using Scores = std::vector<Number>;

const std::string names = "date,game,difficulty,min,max,attempts,result,score";
const std::string names_with_age = "date,game,difficulty,min,max,attempts,result,age,score\n";
const std::string semicolon_names = "date;game;difficulty;min;max;attempts;result;score";

/// A classic win, up to its score.
const std::string win_of = "2026-03-01,classic,,1,80,,won,";

/// `named_lines` are all the lines that get a warning.
void check_reads(const std::string& text, const Scores& expected,
                 const std::vector<int>& named_lines = {}) {
  const Reading reading = HistoryFile(text).read();
  CAPTURE(text.substr(0, 500), reading.warnings, reading.error);
  Scores scores;
  for (const Result& round : reading.rounds) scores.push_back(round.score);
  CHECK(scores == expected);
  CHECK(reading.error.empty());
  CHECK(lines_of(reading.warnings).size() == named_lines.size());
  for (const int line : named_lines)
    CHECK(has(reading.warnings, "line " + std::to_string(line) + ' '));
}

}  // namespace

TEST_CASE("a quoted cell may hold line breaks, separators and doubled quotes") {
  const std::string note =
      GENERATE("\"a\nb\"", "\"a,\r\n\r\n;\"\"b\"\"\"", "\"\n\"", "\"\"\"\n,\"");
  check_reads(names + ",note\n" + win_of + "4," + note + '\n' + win_of + "5,\n", {4, 5});
  check_reads("note," + names + '\n' + note + ',' + win_of + "4\n," + win_of + "5\n", {4, 5});
  check_reads("\uFEFF" + note + ',' + names + "\n," + win_of + "4\n", {4});
  check_reads(names + ",note\n" + win_of + "4," + note + "\njunk\n", {4},
              {3 + occurrences(note, "\n")});
}

TEST_CASE("a row pasted into a note is part of the note") {
  check_reads(semicolon_names + ";note\n01.03.2026;classic;;1;80;;won;4;" + win_of + "9\n", {4});
  check_reads(names + ",note\n" + win_of + "4,\"like\n" + win_of + "9\nbut better\"\n", {4});
  check_reads(names + ",note\n" + win_of + "4,\"like\n" + win_of + "9\"\n", {4});
  check_reads(names + ",note\n" + win_of + ",\"like\n" + win_of + "9\"\n", {}, {2});
  check_reads("note," + names + "\n\"like\n," + win_of + "9\nthat\"," + win_of + "4\n", {4});
}

TEST_CASE("stray quotes cost no round, alone or in pairs") {
  const std::vector<std::string> notes{"",   "\"open",  "15\"",          "a 15\" screen",
                                       "\"", "\"a\" b", "\"two\nlines\""};
  for (const std::string& first : notes)
    for (const std::string& last : notes) {
      std::ostringstream right;
      right << names << ",note\n"
            << win_of << "4," << first << '\n'
            << win_of << "5,\n"
            << win_of << "6," << last << '\n';
      check_reads(right.str(), {4, 5, 6});
      std::ostringstream left;
      left << "note," << names << '\n'
           << first << ',' << win_of << "4\n," << win_of << "5\n"
           << last << ',' << win_of << "6\n";
      check_reads(left.str(), {4, 5, 6});
    }
  check_reads(names + "\n\"" + win_of + "4\n" + win_of + "5\"\n", {4, 5});
  check_reads("\"My scores\nname," + names + ",note\nann," + win_of + "4,15\"\n", {4});
  check_reads("\"My scores\n" + names + ",note\n" + win_of + "4,15\"\n", {4});
  check_reads(names + "\n\"" + win_of + "4\n" + win_of + "\"5\n", {4, 5});
  check_reads("note," + names + "\nsaid \"wow, nice\" twice," + win_of + "4\n", {4});
}

TEST_CASE("a quote that never closes costs none of the many rounds below it") {
  const std::string start = names + ",note\n" + win_of + "5,\"open\n";
  for (const std::string row : {"5,\n", "5,a\",\"b\n"}) {
    std::string text = start;
    for (int copy = 1; copy < 5000; ++copy) text += win_of + row;
    check_reads(text, Scores(5000, 5));
  }
}

TEST_CASE("a header governs the rows below it") {
  const std::string joined = names + '\n' + win_of + "4\n" + names_with_age + win_of + "11,5\n";
  check_reads(joined, {4, 5});
  check_reads(joined + win_of + "11,\n", {4, 5}, {5});
  check_reads(joined + win_of + "11,five\n", {4, 5}, {5});
  check_reads(names_with_age + win_of + "11,\n" + win_of + "11,5\n", {5}, {2});
}

TEST_CASE("only a row just as version 1.0 appended it is read in the first header's order") {
  const std::string joined = names + '\n' + names_with_age;
  check_reads(joined + win_of + "6\n", {6});
  for (const std::string& row :
       {win_of + "6,", win_of + "6.0", std::string("2026-03-01;classic;;1;80;;won;6"),
        std::string("01.03.2026,classic,,1,80,,won,6"),
        std::string("2026-03-01,liar,hard,1,80,10,won,6")})
    check_reads(joined + row, {}, {3});
  const std::string name_first = "name;" + semicolon_names + '\n' + names + '\n';
  check_reads(name_first + ',' + win_of + "6\n", {6});
  check_reads(name_first + "ann," + win_of + "6\n", {}, {3});
}

TEST_CASE("a row that fails under its header is named, not tried in another order or cell") {
  const std::string swapped = "date,game,difficulty,min,attempts,max,result,score\n";
  check_reads(swapped + win_of + "4\n", {}, {2});
  check_reads(swapped + "2026-03-01,custom,,1,4,10,won,7\n", {}, {2});
  const std::string pasted = semicolon_names + ";note\n1;classic;;1;80;;won;?;" + win_of + "30\n";
  check_reads(pasted, {}, {2});
  CHECK(has(HistoryFile(pasted).read().warnings, "the score"));
}

TEST_CASE("a header with a heading renamed is read as ours if nothing has moved") {
  check_reads("day,game,level,min,max,attempts,result,points,,\n" + win_of + "4,,\n", {4});
  check_reads("day;game;difficulty;min;max;attempts;result;score\n1;classic;;1;80;;won;4\n", {4});

  const std::string moved = "day,game,difficulty,min,max,attempts,result,age,score\n";
  const std::string row = win_of + "11,4\n";
  for (const std::string& text : {moved + row, row + moved}) {
    const HistoryFile file(text);
    CHECK(file.read().rounds.empty());
    CHECK(has(file.read().error, "no column is named 'date'"));
    CHECK(has(file.append(classic_win), "no column is named 'date'"));
    CHECK(read_file(file.path) == text);
  }
}

TEST_CASE("beside an added column, the heading that stands for a missing name is said once") {
  const auto check_said = [](const std::string& header, const std::string& saying) {
    const std::string table = header + '\n' + win_of + "4,9\n" + win_of + "5,9\n";
    const Reading reading = HistoryFile(table + table).read();
    CAPTURE(header, reading.warnings);
    CHECK(reading.rounds.size() == 4);
    CHECK(lines_of(reading.warnings).size() == 1);
    CHECK(has(reading.warnings, saying));
    CHECK(HistoryFile(header).read().warnings.empty());  // Nothing is counted under it yet.
  };
  const std::string seven = "date,game,difficulty,min,max,attempts,result,";
  check_said(seven + "minutes,guesses", "the heading 'minutes' is read as 'score'");
  check_said(seven + "\"Gr\u00F6\u00DFe\",note", "'Gr\u00F6\u00DFe' is read as 'score'");
  check_said(seven + ",guesses", "'' is read as 'score'");
  check_said("Day,game,difficulty,min,max,attempts,result,points,note",
             "'Day' is read as 'date', and 'points' is read as 'score'");
}

TEST_CASE("an empty heading ends our table, and what stands beside it is left alone") {
  const std::string top = names + ",,game,score\n" + win_of + "4,,classic,9\n";
  check_reads(top + ",,,,,,,,,memory,3\n", {4});
  check_reads(top + ",,,,,,,,," + win_of + "5\n", {4}, {3});
}

TEST_CASE("a side table's headings are no header, even if they are five of our names") {
  check_reads(names + '\n' + win_of + "4\n,,,,,,,,,game,difficulty,attempts,result,score\n" +
                  win_of + "5\n",
              {4, 5});
}

TEST_CASE("a row with nothing in our columns is empty, wherever an added column stands") {
  const std::string filled = GENERATE("0", "#DIV/0!", "lost", "\"a, b, c, d, e, f, g, h, i\"");
  check_reads(names + ",mine\n" + win_of + "4,1\n,,,,,,,," + filled + '\n', {4});
  check_reads("mine," + names + "\n1," + win_of + "4\n" + filled + ",,,,,,,,\n", {4});
  check_reads(names_with_age + win_of + "1,4\n,,,,,,," + filled + ",\n", {4});
  // Beside a side table, and beside rows that stand whole in one cell.
  check_reads(names + ",mine\n" + win_of + "4,1\n,,,,,,,,0,,classic,9,4.5\n", {4});
  check_reads(names + ";mine\n" + win_of + "4;1\n;" + filled + '\n', {4});
  check_reads("mine;" + names + "\n1;" + win_of + "4\n" + filled + ";\n", {4});
}

TEST_CASE("one value in any of our columns makes a row that is named") {
  for (std::size_t column = 0; column < column_count; ++column)
    check_reads("mine," + names + "\n0," + std::string(column, ',') + "5\n", {}, {2});
  check_reads("mine;" + names + "\n0;2026-03-01\n2026-03-01,clas\n", {}, {2, 3});
}

TEST_CASE("a round that was pasted into an added column is named") {
  const std::string pasted =
      GENERATE(win_of + "5", '"' + win_of + "5\"", "2026-03-01;coin;;;;;won;1",
               "\"2026-03-01,clasic,,1,80,,won,5\"", "\"" + win_of + "5\n" + win_of + "6\"");
  check_reads(names + ",mine\n,,,,,,,," + pasted + '\n', {}, {2});
  check_reads(names_with_age + ",,,,,,," + pasted + ",\n", {}, {2});
}

TEST_CASE("a header that stands wholly under added columns still governs the rows below it") {
  check_reads("a,b,c,d,e,f,g,h," + names + '\n' + names + '\n' + win_of + "4\n", {4});
}

TEST_CASE("a column with no heading among ours does not end our table") {
  check_reads(
      "date,game,difficulty,min,max,attempts,,result,score\n"
      "2026-03-01,classic,,1,80,,lucky,won,4\n",
      {4});
}

TEST_CASE("two rows on one line are named, and a header among them still governs") {
  check_reads(names + '\n' + win_of + '4' + names_with_age + win_of + "11,5\n", {5}, {2});
  check_reads(names + ",note\n" + win_of + "4," + win_of + "5,\n" + win_of + "6,\n", {6}, {2});
  check_reads(names + '\n' + win_of + "4,ok" + win_of + "5\n", {}, {2});
  check_reads(names + ",,,,,,,,\n" + win_of + "4,ok" + win_of + "5\n", {}, {2});
  check_reads(names + '\n' + win_of + "4,ok" + names_with_age + win_of + "11,5\n", {5}, {2});
  check_reads(names + win_of + "4\n" + win_of + "5\n", {5}, {1});
}

TEST_CASE("two columns with one of our names stop both counting and saving") {
  const std::string ambiguous = "Score," + names + "\n10," + win_of + "4\n";
  for (const std::string& above : {std::string(), our_header + classic_row}) {
    const HistoryFile file(above + ambiguous);
    const Reading reading = file.read();
    CHECK(reading.rounds.size() == (above.empty() ? 0 : 1));
    CHECK(has(above.empty() ? reading.error : reading.warnings, "named 'score'"));
    CHECK(has(file.append(classic_win), "named 'score'"));
    CHECK(read_file(file.path) == above + ambiguous);
  }
  check_reads(ambiguous + names + '\n' + win_of + "5\n", {5}, {1, 2});
}

TEST_CASE("rounds above the first header are counted or named, never taken for a title") {
  check_reads("Classic games won\nclassic,2026\nann," + win_of + "4\nname," + names + '\n', {4});
  check_reads(win_of + "11,4\nMy scores\n" + names_with_age, {4}, {});
  check_reads(win_of + "many\n" + names + '\n' + win_of + "5\n", {5}, {1});
  check_reads("2026-03-01,classic,,1\n" + win_of + "5\n", {5}, {1});
  check_reads(
      "2026-03-01,custom,,1,4,10,lost,4\ndate,game,difficulty,min,attempts,max,result,score\n",
      {4});
  std::string sorted;
  for (int row = 0; row < 150; ++row) sorted += "ann," + win_of + "4\n";
  check_reads(sorted + "name," + names + '\n', Scores(150, 4));
}

TEST_CASE("numbers are read as a formatted sheet saves them") {
  for (const char* cell :
       {"1000", "1,000", "1000,00", "1000.0", "1 000", "1 000,00", "1.000,00", "1,000.00",
        "1,00e+03", "1,000e+03", "1000.00000000000000000000", "1e3", "10000e-1", "+1 000"})
    CHECK(read_sheet_number(cell) == 1000);
  CHECK(read_sheet_number("-1.000.000") == -1'000'000);
  CHECK(read_sheet_number("0,00") == 0);
  for (const char* cell : {"1.000", "-1.000", "4,5", "10 00", "1,2,3", "1e", "e3", ",", "", "--4",
                           "1e+", "1e18", "99999999999999999999e-5", "1e99"})
    CHECK_FALSE(read_sheet_number(cell));
  check_reads(semicolon_names + "\n01.03.2026;classic;;1,00;8,00E+01;;won;4,00\n", {4});
  for (const std::string space : {" ", "\u00A0", "\u202F"})
    check_reads("01.03.2026;custom;hard;1;1" + space + "000;9;won;4\n", {4});
}

TEST_CASE("between semicolons 1,000 may be one or a thousand, and is named") {
  const std::string up_to_game = semicolon_names + "\n01.03.2026;";
  for (const std::string row : {"classic;;1;80;;won;4,5", "classic;;1;80;;won;4,000",
                                "custom;;1;5,000;9;won;4", "custom;;-5,000;5;9;won;4"})
    check_reads(up_to_game + row, {}, {2});
  check_reads("01.03.2026;custom;;0,000;1.000,000;9;won;4\n", {4});
}

TEST_CASE("a whole row may stand in one cell, with columns added beside it") {
  check_reads(semicolon_names + ";name\n" + win_of + "4;;;;;;;;ann\n\"" + win_of + "5\";;;;;;;;\n",
              {4, 5});
  check_reads("name;" + semicolon_names + "\nann, b;" + win_of + "4;;;;;;;\n", {4});
  check_reads('"' + names + "\",\n\"" + win_of + "4\",lucky\n" + win_of + "5\n", {4, 5});
  check_reads(names + ";name\n" + win_of + "4;ann, b\n" + win_of + "5;\n", {4, 5});
  check_reads(semicolon_names + ",name\n01.03.2026;classic;;1;80;;won;4,ann\n", {4});
}

TEST_CASE("a full-width comma in a note moves no column") {
  check_reads(names_with_age + win_of + "1\uFF0C2,5\n", {5});
}

TEST_CASE("the NA that R writes is an empty cell") {
  std::string through_r;
  for (const std::string& line : lines_of(version_3)) {
    through_r += through_r.empty() ? "\"\"" : "\"1\"";  // R adds a column of row names.
    std::istringstream cells(line);
    for (std::string cell; std::getline(cells, cell, ',');)
      through_r += cell.empty() ? ",NA" : ",\"" + cell + '"';
    through_r += '\n';
  }
  const Reading reading = HistoryFile(through_r).read();
  CHECK(reading.rounds == HistoryFile(version_3).read().rounds);
  CHECK(reading.warnings.empty());
  check_reads(names + "\nNA,NA,NA,NA,NA,NA,NA,NA\n" + win_of + "4\n", {4});
  check_reads(names + '\n' + win_of + "NA\n2026-03-01,NA,NA,NA,NA,NA,won,1\n", {}, {2, 3});
}

}  // namespace number_guesser
