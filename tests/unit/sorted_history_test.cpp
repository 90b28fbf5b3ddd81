// A figure that follows the order of the rows is right or unknown, however the dates are spelt.
#include <array>
#include <ctime>
#include <set>

#include "cli/stats_report.hpp"
#include "history/csv.hpp"
#include "history/totals.hpp"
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
    "Sort the history's rows by date, oldest first, or correct a wrong date.\n";

std::string dated_rows(const Dates& dates, const std::string& round) {
  std::string rows;
  for (const std::string& date : dates) rows += as_cell(date) + round;
  return rows;
}

/// Up to the name of the file, which differs from test to test.
std::string stats_of_rows(const std::string& rows) {
  const HistoryFile file(our_header + rows);
  const std::string text = stats_report({{file.path}}, ignore_warning).text;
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

TEST_CASE("files from two countries may be joined") {
  CHECK(is_streak_known({"11/20/2026", "25/11/2026", "1/12/2026"}));
  CHECK_FALSE(is_streak_known({"11/25/2026", "20/11/2026"}));
}

TEST_CASE("a date that fits no reading is passed over, and its round counts") {
  CHECK(is_streak_known({"25.12.2026", "31.02.2026", "week 3", "26.12.2026"}));
  CHECK_FALSE(is_streak_known({"25.12.2026", "31.02.2026", "20.12.2026"}));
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
  const Result last = GENERATE(Result{Rules{Feedback::coach, {1, 5000}, 4}, Outcome::won, 1},
                               Result{AddedGame{"last"}, Outcome::won, 1},
                               Result{AddedGame{"game1"}, Outcome::won, 1});
  Totals totals;
  for (Number count = 1; count <= 1000; ++count) {
    totals.add({Rules{Feedback::coach, {1, count}, 4}, Outcome::won, 1});
    totals.add({AddedGame{"game" + std::to_string(count)}, Outcome::won, 1});
  }
  totals.add(last, "2026-12-27");
  CHECK_FALSE(totals.has_rounds_out_of_order());
  totals.add(last, "2026-12-20");
  CHECK(totals.has_rounds_out_of_order());
}

TEST_CASE("the last ten runs of memory are not averaged if their dates run backwards") {
  const std::string run = ",memory,easy,,,,lost,4\n";
  const std::string ten_runs = "2026-12-27" + run + dated_rows(Dates(9, "2026-12-20"), run);
  CHECK(stats_of_rows(ten_runs) == "Memory\n  forward  easy    10 runs, highest level 4\n");
  CHECK(stats_of_rows(ten_runs + "2026-12-28" + run) ==
        "Memory\n  forward  easy    11 runs, highest level 4\n\n" + note_on_order);
}

TEST_CASE("the note says why sorting does not reach a round that waits") {
  const Home home(our_header + "2026-12-27" + liar_win);
  home.put_in_spare(our_header + "2026-12-20" + liar_loss);
  CHECK(has(stats_report({home.files()}, ignore_warning).text,
            note_on_order + "Waiting rounds count last, and can be sorted once they are in"));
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
