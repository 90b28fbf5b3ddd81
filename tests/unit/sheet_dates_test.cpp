// Dates as spreadsheets spell them.
#include "history/sheet_dates.hpp"

#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/make_date.hpp"

namespace number_guesser {
namespace {

/// What `cell` may mean on 1 January 2027.
DateReadings on_new_year(const std::string& cell) {
  return read_any_date(tidy(cell), make_date(2027, 1, 1));
}

bool has_reading(const std::string& cell) {
  return on_new_year(cell).day_first || on_new_year(cell).month_first;
}

}  // namespace

TEST_CASE("a date that leaves no doubt means the same day under both readings") {
  const std::string date =
      GENERATE("2026-12-03", "2026/12/3", "2026.12.03", "dec 3, 2026", "december 3rd, 2026",
               "thursday, december 3, 2026", "3-dec-26", "03 dec 2026", "46359");
  const std::string time =
      GENERATE("", " 0:00", " 10:30:15 pm", "t10:30:15z", ", 10.30", "-10:30", ".4375");
  if (date + time == "3-dec-26.4375") return;  // Two digits that run on are no year.
  CAPTURE(date, time);
  CHECK(on_new_year(date + time).day_first == make_date(2026, 12, 3));
  CHECK(on_new_year(date + time).month_first == make_date(2026, 12, 3));
}

TEST_CASE("every month is known by its name") {
  int month = 0;
  for (const std::string name :
       {"january", "feb", "march", "apr", "may", "june", "jul", "aug", "sept", "oct", "nov", "dec"})
    CHECK(on_new_year("5 " + name + " 2026").day_first == make_date(2026, ++month, 5));
}

TEST_CASE("two small numbers may be a day and a month, or a month and a day") {
  const DateReadings date = on_new_year(GENERATE("3/12/2026", "03.12.26", "03-12-2026 10:30"));
  CHECK(date.day_first == make_date(2026, 12, 3));
  CHECK(date.month_first == make_date(2026, 3, 12));
}

TEST_CASE("a number above 12 can only be the day") {
  CHECK(on_new_year("27/12/26").day_first == make_date(2026, 12, 27));
  CHECK_FALSE(on_new_year("27/12/26").month_first);
  CHECK(on_new_year("12/27/26").month_first == make_date(2026, 12, 27));
  CHECK_FALSE(on_new_year("12/27/26").day_first);
}

TEST_CASE("what is no whole date has no reading") {
  const std::string text =
      GENERATE("", "7", "week 3", "27-dec", "27-dec 10:30", "27-dec 10.30", "dec 2026",
               "27 dez 2026", "27 ma 2026", "13/13/2026", "31/4/2026", "29.02.2026", "29.02.2027",
               "3-dec-26.4375", "2026/0/1", "257/1/2026", "2026/257/1", "1/1/202", "1/1/20260",
               "463830", "99999999999999999999/1/2026", "10:30:15");
  CAPTURE(text);
  CHECK_FALSE(on_new_year(text).day_first);
  CHECK_FALSE(on_new_year(text).month_first);
}

TEST_CASE("a month is its English name, or the start of that from three letters up") {
  const std::string september = "september";
  for (std::size_t letters = 1; letters <= september.size(); ++letters)
    CHECK(has_reading("1-" + september.substr(0, letters) + "-26") == (letters >= 3));
  for (const std::string word : {"septembers", "septembre", "mardi", "marraskuuta", "juni"})
    CHECK_FALSE(has_reading("1 " + word + " 2026"));
}

TEST_CASE("a weekday, an ordinal's ending and a mark between the parts leave the date as it is") {
  const std::string date =
      GENERATE("Sonntag, 27.12.2026", "Sunday, December 27th, 2026", "mardi 27/12/2026",
               "воскресенье, 27.12.2026", "27–12–2026", "2026年12月27日", "2026년 12월 27일 일요일",
               "Dec 27, 26 10.30");
  CAPTURE(date);
  CHECK(on_new_year(date).day_first == make_date(2026, 12, 27));
  for (const std::string day : {"1st", "2nd", "3rd", "4th"})
    CHECK(on_new_year(day + " Dec 2026").day_first == make_date(2026, 12, day.front() - '0'));
}

TEST_CASE("an unknown word among the parts leaves no reading, and a Tuesday is not March") {
  const std::string date =
      GENERATE("03-Dez-26 10.30", "03-дек-26 10.30", "03-X-26 10.30", "2026 Dez 3 10.30",
               "Dez 03, 26 10.30", "mardi 1 décembre 2026", "mar. 1 déc. 2026", "mar. 3 nov. 2026",
               "mar. 01/12/2026", "mar 01.12.26", "mar, 01-12-2026");
  CAPTURE(date);
  CHECK_FALSE(has_reading(date));
}

TEST_CASE("a day on which no round can have been played is no reading") {
  CHECK(has_reading("2027-01-02"));
  CHECK(has_reading("2000-01-01"));
  for (const std::string date : {"2027-01-03", "1999-12-31", "2062-12-02", "99999", "1/12/2569",
                                 "1/12/69", "1405/09/10", "R8.11.25", "令和8年11月25日"}) {
    CAPTURE(date);
    CHECK_FALSE(has_reading(date));
  }
  CHECK_FALSE(on_new_year("1/2/2027").day_first);
  CHECK(on_new_year("1/2/2027").month_first == make_date(2027, 1, 2));
}

}  // namespace number_guesser
