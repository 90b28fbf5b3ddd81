// A figure that follows the order of the rows is right or unknown, however the dates are spelt.
#include <array>
#include <ctime>
#include <set>

#include "cli/stats_report.hpp"
#include "history/csv.hpp"
#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"
#include "support/stand_ins.hpp"

namespace number_guesser {
namespace {

using Dates = std::vector<std::string>;

const std::string liar_win = ",liar,medium,1,80,10,won,7\n";
const std::string liar_loss = ",liar,medium,1,80,10,lost,10\n";
const std::string note_on_order =
    "Some dates run backwards, so figures that depend on their order are unknown.\n"
    "If you sorted the rows, undo that if you can: no other sort can restore the\n"
    "order within a day, so these figures could come back wrong.\n"
    "Otherwise, correct a wrong date, or sort by date, oldest first.\n";

std::string stats_of_files(const HistoryFiles& files) {
  return stats_report({files}, ignore_warning).text;
}

std::string dated_rows(const Dates& dates, const std::string& round) {
  std::string rows;
  for (const std::string& date : dates) rows += as_cell(date) + round;
  return rows;
}

/// Up to the name of the file, which differs from test to test.
std::string stats_of_rows(const std::string& rows) {
  const HistoryFile file(our_header + rows);
  const std::string text = stats_of_files({file.path});
  return text.substr(0, text.find("\nHistory file:"));
}

bool is_streak_known(const Dates& dates, const std::string& other_rows = "") {
  const std::string text = stats_of_rows(dated_rows(dates, liar_win) + other_rows);
  CHECK(has(text, std::to_string(dates.size()) + " played"));
  CHECK(has(text, "Winning streak: unknown\n") == has(text, note_on_order));
  return has(text, "Winning streak: current " + std::to_string(dates.size()));
}

/// `format` is for strftime, or "serial" for a spreadsheet's count of days.
std::string respelt(Date date, const std::string& format) {
  if (format == "serial")
    return std::to_string(46'383 + (date - make_date(2026, 12, 27)) / one_day);
  const std::chrono::year_month_day parts(date);
  std::tm fields{};
  fields.tm_year = static_cast<int>(parts.year()) - 1900;
  fields.tm_mon = static_cast<int>(static_cast<unsigned>(parts.month())) - 1;
  fields.tm_mday = static_cast<int>(static_cast<unsigned>(parts.day()));
  std::string text(40, ' ');
  text.resize(std::strftime(text.data(), text.size(), format.c_str(), &fields));
  return text;
}

struct DatedRound {
  Date day;
  std::string round;
};

/// A few weeks of play, as it was or with some rows out of place.
std::vector<DatedRound> some_history(NumberGuesser& dice) {
  const std::array<std::string, 4> rounds{liar_win, liar_loss, ",coin,,,,,won,1\n",
                                          ",memory,easy,,,,lost,4\n"};
  const auto one_of = [&](auto& choices) -> auto& {
    return choices[static_cast<std::size_t>(dice.draw({0, std::ssize(choices) - 1}))];
  };
  std::vector<DatedRound> history;
  Date day = make_date(2026, 11, 1) + dice.draw({0, 60}) * one_day;
  for (int row = 0; row < 50; ++row) {
    day += dice.draw({0, 2}) * one_day;
    history.push_back({day, one_of(rounds)});
  }
  for (Number swaps = dice.draw({0, 2}); swaps > 0; --swaps) {
    DatedRound& first = one_of(history);
    std::swap(first, one_of(history));
  }
  return history;
}

}  // namespace

TEST_CASE("a history that is sorted newest first has no streak, and keeps its other totals") {
  CHECK(
      stats_of_rows("12/27/2026" + liar_win + "12/26/2026" + liar_win + "12/20/2026" + liar_loss) ==
      "Liar medium, 1 to 80 in 10 attempts\n"
      "  3 played, 67% won\n"
      "  Winning streak: unknown\n"
      "  Fewest guesses: 7\n\n" +
          note_on_order);
}

TEST_CASE("dates may run backwards by one day, but not by two") {
  CHECK(is_streak_known({"2026-12-25", "2026-12-24", "2026-12-26", "2026-12-25"}));
  CHECK_FALSE(is_streak_known({"2026-12-25", "2026-12-24", "2026-12-23"}));
  CHECK_FALSE(is_streak_known({"25.12.2026", "01.12.2026"}));
  CHECK_FALSE(is_streak_known({"2026-12-25", "1.1.2026", "2026-12-26"}));
}

TEST_CASE("dates are in order if they are so under a reading that fits them") {
  CHECK(is_streak_known({"1/2/2026", "2/1/2026"}));
  CHECK(is_streak_known({"2/1/2026", "1/2/2026"}));
  CHECK_FALSE(is_streak_known({"3/3/2026", "1/2/2026"}));
  // The last date shows the reading.
  CHECK(is_streak_known({"1/2/2026", "2/1/2026", "12/13/2026"}));
  CHECK_FALSE(is_streak_known({"1/2/2026", "2/1/2026", "13/12/2026"}));
}

TEST_CASE("another game's date shows the reading, if a game's own dates do not") {
  const std::string classic_win_on_13_may = "13/5/2026,classic,,1,80,,won,4\n";
  CHECK_FALSE(is_streak_known({"1/2/2026", "2/1/2026"}, classic_win_on_13_may));
  CHECK(is_streak_known({"1/2/2026", "2/1/2026", "12/13/2026"}, classic_win_on_13_may));
}

TEST_CASE("a game's own dates pick the reading, even if the whole file fits neither") {
  CHECK_FALSE(
      is_streak_known({"1/2/2026", "2/1/2026", "13/12/2026"}, "12/13/2026,classic,,1,80,,won,4\n"));
}

TEST_CASE("a date with no reading rules out neither") {
  CHECK_FALSE(is_streak_known({"1/2/2026", "2/1/2026", "13/12/2026", "week 3"}));
}

TEST_CASE("a daily puzzle's date shows the reading too") {
  CHECK_FALSE(is_streak_known({"1/2/2026", "2/1/2026"},
                              "13/5/2026,daily-2026-05-13,medium,1,80,10,won,7\n"));
}

TEST_CASE("memory's average follows the reading that another game's date shows") {
  const std::string run = ",memory,easy,,,,lost,4\n";
  const std::string runs = dated_rows(Dates(10, "1/2/2026"), run) + "2/1/2026" + run;
  CHECK(has(stats_of_rows(runs), "last ten average 4.0"));
  const std::string text = stats_of_rows(runs + "13/5/2026,classic,,1,80,,won,4\n");
  CHECK_FALSE(has(text, "last ten average"));
  CHECK(has(text, note_on_order));
}

TEST_CASE(
    "a history that is in order keeps its streak, with French or German words or in another era") {
  const Dates pair = GENERATE(
      Dates{"lundi 30 novembre 2026", "mardi 1 décembre 2026"},
      Dates{"lun. 30 nov. 2026", "mar. 1 déc. 2026"}, Dates{"lun. 30/11/2026", "mar. 01/12/2026"},
      Dates{"27-Nov-26 10.30", "03-Dez-26 10.30"}, Dates{"lundi 30/11/2026", "mardi 01/12/2026"},
      Dates{"30/11/2569", "1/12/2569"}, Dates{"R8.11.25", "R8.11.26"});
  CAPTURE(pair);
  CHECK(is_streak_known({"2026-11-20", pair[0], pair[1], "2026-12-20"}));
}

TEST_CASE("a sort is noticed in a date that has words in it") {
  const std::string date = GENERATE("Sonntag, 27.12.2026", "Sunday, December 27th, 2026",
                                    "01-Sept-26", "2026年12月27日");
  CAPTURE(date);
  CHECK(is_streak_known({"2026-08-01", date, "2026-12-31"}));
  CHECK_FALSE(is_streak_known({"2026-12-31", date}));
}

TEST_CASE("a sort is noticed in German months, in dates with 'of' and in Thai years") {
  CHECK_FALSE(is_streak_known({"20. Juli 2026", "10. Juni 2026"}));
  CHECK_FALSE(is_streak_known({"2nd of January 2027", "27th of December 2026"}));
  CHECK_FALSE(is_streak_known({"27/12/2569", "20/12/2569"}));
}

TEST_CASE("a mistyped year withholds the streak until it is corrected") {
  const std::string slip = GENERATE("2062-12-02", "1026-12-02");
  CHECK_FALSE(is_streak_known({"2026-12-01", slip, "2026-12-03"}));
  CHECK(is_streak_known({"2026-12-01", "2026-12-02", "2026-12-03"}));
}

TEST_CASE("the order of the rows does not depend on the clock, in a spare file either") {
  const Date today =
      GENERATE(make_date(2026, 12, 1), make_date(2026, 12, 27), make_date(2028, 1, 1));
  const auto stats_of = [today](const Dates& saved, const Dates& waiting) {
    const Home home(our_header + dated_rows(saved, liar_win));
    home.put_in_spare(our_header + dated_rows(waiting, liar_win));
    return stats_report({.files = home.files(), .today = today}, ignore_warning).text;
  };
  const Dates sorted{"2027-01-02", "2026-12-29", "2026-12-27"};
  const Dates as_played{"25/11/2026", "28/11/2026", "03/12/2026"};
  CHECK(has(stats_of(sorted, {}), "Winning streak: unknown\n"));
  CHECK(has(stats_of({}, sorted), "Winning streak: unknown\n"));
  CHECK(has(stats_of(as_played, {}), "Winning streak: current 3"));
  CHECK(has(stats_of({}, as_played), "Winning streak: current 3"));
}

TEST_CASE("files from two countries may be joined") {
  CHECK(is_streak_known({"11/20/2026", "25/11/2026", "1/12/2026"}));
  CHECK_FALSE(is_streak_known({"11/25/2026", "20/11/2026"}));
}

TEST_CASE("a date that fits no reading is passed over, and its round counts") {
  CHECK(is_streak_known({"25.12.2026", "31.02.2026", "week 3", "26.12.2026"}));
  CHECK_FALSE(is_streak_known({"25.12.2026", "31.02.2026", "20.12.2026"}));
}

TEST_CASE("a row is skipped if its date has no digit, or has our spelling and is no day") {
  CHECK(has(stats_of_rows(dated_rows({"2026-12-25", "Christmas", "2027-02-30"}, liar_win)),
            "  1 played"));
}

TEST_CASE("each set of rules is judged by itself, and one note serves them all") {
  const Dates backwards{"2026-12-27", "2026-12-20"};
  CHECK(is_streak_known({"2026-12-26", "2026-12-27"}, "2026-01-01,liar,easy,1,80,12,lost,12\n"));
  CHECK(is_streak_known({"2026-12-26", "2026-12-27"},
                        dated_rows(backwards, ",classic,,1,80,,won,4\n") +
                            dated_rows(backwards, ",daily-2026-12-20,medium,1,80,10,won,7\n")));

  const std::string text =
      stats_of_rows(dated_rows(backwards, ",coin,,,,,won,1\n") + "2026-12-01" + liar_win +
                    dated_rows(backwards, ",custom,,1,9,4,won,1\n"));
  CHECK(occurrences(text, "Winning streak: unknown\n") == 2);
  CHECK(has(text, "Winning streak: current 1, longest 1\n"));
  CHECK(occurrences(text, note_on_order) == 1);
}

TEST_CASE("the note comes with any streak that is withheld, even one of the shared entries") {
  const std::string last =
      GENERATE(",custom,,1,5000,4,won,1\n", ",last,,,,,won,1\n", ",game1,,,,,won,1\n");
  std::string rows;
  for (int count = 1; count <= 1000; ++count) {
    rows += "2026-12-01,custom,,1," + std::to_string(count) + ",4,won,1\n";
    rows += "2026-12-01,game" + std::to_string(count) + ",,,,,won,1\n";
  }
  rows += "2026-12-27" + last;
  CHECK_FALSE(has(stats_of_rows(rows), "unknown"));
  const std::string text = stats_of_rows(rows + "2026-12-20" + last);
  CHECK(occurrences(text, "Winning streak: unknown\n") == 1);
  CHECK(text.ends_with(note_on_order));
}

TEST_CASE("the last ten runs of memory are not averaged if their dates run backwards") {
  const std::string run = ",memory,easy,,,,lost,4\n";
  const std::string ten_runs = "2026-12-27" + run + dated_rows(Dates(9, "2026-12-20"), run);
  CHECK(stats_of_rows(ten_runs) == "Memory\n  forward  easy    10 runs, highest level 4\n");
  CHECK(stats_of_rows(ten_runs + "2026-12-28" + run) ==
        "Memory\n  forward  easy    11 runs, highest level 4\n\n" + note_on_order);
}

TEST_CASE("the note comes whichever of memory's averages is left out") {
  const std::array<std::string, 3> runs{",memory,easy,,,,lost,4\n", ",memory,hard,,,,lost,4\n",
                                        ",memory-backward,easy,,,,lost,4\n"};
  std::string rows;
  for (const std::string& run : runs) rows += dated_rows(Dates(11, "2026-12-27"), run);
  CHECK_FALSE(has(stats_of_rows(rows), note_on_order));
  for (const std::string& run : runs) {
    const std::string text = stats_of_rows(rows + dated_rows({"2026-12-20"}, run));
    CAPTURE(text);
    CHECK(occurrences(text, "last ten average") == 2);
    CHECK(text.ends_with(note_on_order));
  }
}

TEST_CASE("the note says why sorting does not reach a round that waits") {
  const Home home(our_header + "2026-12-27" + liar_win);
  home.put_in_spare(our_header + "2026-12-20" + liar_loss);
  CHECK(has(stats_of_files(home.files()),
            note_on_order + "Waiting rounds count last, and can be sorted once they are in"));
}

TEST_CASE("the note on order also comes while a spare file cannot be read") {
  const Home home(our_header + dated_rows({"2026-12-27", "2026-12-20"}, liar_win));
  home.put_in_spare(someone_elses);
  const std::string text = stats_of_files(home.files());
  CHECK(has(text, "Winning streak: unknown until your saved rounds can be read.\n"));
  CHECK(has(text, note_on_order));
}

TEST_CASE("a respelt history gives the same stats as ours, also with our own rows below it") {
  const std::string format = GENERATE("%m/%d/%Y", "%d.%m.%Y", "%d/%m/%y", "%d-%m-%Y", "%Y/%m/%d",
                                      "%b %d, %Y", "%d-%b-%y", "serial");
  NumberGuesser dice(2026);
  std::set<bool> had_note;
  for (int trial = 0; trial < 20; ++trial) {
    const std::string time = trial % 2 == 0 ? "" : " 10:30";
    Number rows_to_respell = dice.draw({40, 50});
    std::string ours;
    std::string theirs;
    for (const auto& [day, round] : some_history(dice)) {
      ours += iso_date(day) + round;
      theirs +=
          dated_rows({--rows_to_respell < 0 ? iso_date(day) : respelt(day, format) + time}, round);
    }
    CAPTURE(theirs);
    const std::string expected = stats_of_rows(ours);
    CHECK(stats_of_rows(theirs) == expected);
    had_note.insert(has(expected, note_on_order));
  }
  CHECK(had_note == std::set{false, true});
}

}  // namespace number_guesser
