// Dates as spreadsheets spell them.
#include "history/sheet_dates.hpp"

#include "io/text.hpp"
#include "support/catch.hpp"
#include "support/make_date.hpp"

namespace number_guesser {
namespace {

DateReadings readings_of(const std::string& cell) { return read_any_date(tidy(cell)); }

bool has_reading(const std::string& cell) {
  return readings_of(cell).day_first || readings_of(cell).month_first;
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
  CHECK(readings_of(date + time).day_first == make_date(2026, 12, 3));
  CHECK(readings_of(date + time).month_first == make_date(2026, 12, 3));
}

TEST_CASE("every month is known by its name") {
  int month = 0;
  for (const std::string name :
       {"january", "feb", "march", "apr", "may", "june", "jul", "aug", "sept", "oct", "nov", "dec"})
    CHECK(readings_of("5 " + name + " 2026").day_first == make_date(2026, ++month, 5));
}

TEST_CASE("two small numbers may be a day and a month, or a month and a day") {
  const DateReadings date = readings_of(GENERATE("3/12/2026", "03.12.26", "03-12-2026 10:30"));
  CHECK(date.day_first == make_date(2026, 12, 3));
  CHECK(date.month_first == make_date(2026, 3, 12));
}

TEST_CASE("a number above 12 can only be the day") {
  CHECK(readings_of("27/12/26").day_first == make_date(2026, 12, 27));
  CHECK_FALSE(readings_of("27/12/26").month_first);
  CHECK(readings_of("12/27/26").month_first == make_date(2026, 12, 27));
  CHECK_FALSE(readings_of("12/27/26").day_first);
}

TEST_CASE("what is no whole date has no reading") {
  const std::string text =
      GENERATE("", "7", "week 3", "27-dec", "27-dec 10:30", "27-dec 10.30", "dec 2026",
               "27 dez 2026", "27 ma 2026", "13/13/2026", "31/4/2026", "29.02.2026", "29.02.2027",
               "3-dec-26.4375", "2026/0/1", "257/1/2026", "2026/257/1", "1/1/202", "1/1/20260",
               "463830", "99999999999999999999/1/2026", "10:30:15");
  CAPTURE(text);
  CHECK_FALSE(readings_of(text).day_first);
  CHECK_FALSE(readings_of(text).month_first);
}

TEST_CASE("a month is known by the first three letters of its English name") {
  const std::string september = "september";
  for (std::size_t letters = 1; letters <= september.size(); ++letters)
    CHECK(has_reading("1-" + september.substr(0, letters) + "-26") == (letters >= 3));
  CHECK(readings_of("1 septembre 2026").day_first == make_date(2026, 9, 1));
  CHECK(readings_of("10. Juni 2026").day_first == make_date(2026, 6, 10));
  CHECK(readings_of("20. Juli 2026").day_first == make_date(2026, 7, 20));
  CHECK_FALSE(has_reading("20 juillet 2026"));
}

TEST_CASE("a weekday, an ordinal's ending, 'of' and a mark leave the date as it is") {
  const std::string date =
      GENERATE("Sonntag, 27.12.2026", "Sunday, December 27th, 2026", "the 27th of December 2026",
               "воскресенье, 27.12.2026", "27–12–2026", "2026年12月27日", "2026년 12월 27일 일요일",
               "Dec 27, 26 10.30");
  CAPTURE(date);
  CHECK(readings_of(date).day_first == make_date(2026, 12, 27));
  for (const std::string day : {"1st", "2nd", "3rd", "4th"})
    CHECK(readings_of(day + " Dec 2026").day_first == make_date(2026, 12, day.front() - '0'));
}

TEST_CASE("an unknown word among the parts leaves no reading, and a Tuesday is not March") {
  const std::string date = GENERATE(
      "03-Dez-26 10.30", "03-дек-26 10.30", "03-X-26 10.30", "2026 Dez 3 10.30", "Dez 03, 26 10.30",
      "mardi 1 décembre 2026", "mar. 1 déc. 2026", "mar. 3 nov. 2026", "mardi 01/12/2026",
      "mardi 3 novembre 2026", "mar. 01/12/2026", "mar 01.12.26", "mar, 01-12-2026");
  CAPTURE(date);
  CHECK_FALSE(has_reading(date));
}

TEST_CASE("a year is read as it stands, however far off it is") {
  CHECK(readings_of("1999-12-31").day_first == make_date(1999, 12, 31));
  CHECK(readings_of("2062-12-02").day_first == make_date(2062, 12, 2));
  CHECK(readings_of("2542/12/31").day_first == make_date(2542, 12, 31));
}

TEST_CASE("a year from 2543 on is Thai") {
  CHECK(readings_of("2543/1/1").day_first == make_date(2000, 1, 1));
  CHECK(readings_of("1/12/2569").day_first == make_date(2026, 12, 1));
  CHECK(readings_of("1/12/2569").month_first == make_date(2026, 1, 12));
  CHECK(readings_of("29/2/2571").day_first == make_date(2028, 2, 29));
}

TEST_CASE("a date that starts with an era's name has no reading") {
  CHECK_FALSE(has_reading(GENERATE("R8.11.25", "令和8年11月25日")));
}

}  // namespace number_guesser
