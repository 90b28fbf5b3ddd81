// Dates as spreadsheets spell them.
#include "io/dates.hpp"
#include "support/catch.hpp"
#include "support/make_date.hpp"

namespace number_guesser {

TEST_CASE("a date that leaves no doubt means the same day under both readings") {
  const std::string date =
      GENERATE("2026-12-03", "2026/12/3", "2026.12.03", "dec 3, 2026", "december 3rd, 2026",
               "thursday, december 3, 2026", "3-dec-26", "03 dec 2026", "46359");
  const std::string time = GENERATE("", " 0:00", " 10:30:15 pm", "t10:30:15z", ", 10.30", ".4375");
  CAPTURE(date, time);
  CHECK(read_any_date(date + time).day_first == make_date(2026, 12, 3));
  CHECK(read_any_date(date + time).month_first == make_date(2026, 12, 3));
}

TEST_CASE("every month is known by its name") {
  int month = 0;
  for (const std::string name :
       {"january", "feb", "march", "apr", "may", "june", "jul", "aug", "sept", "oct", "nov", "dec"})
    CHECK(read_any_date("5 " + name + " 2026").day_first == make_date(2026, ++month, 5));
}

TEST_CASE("two small numbers may be a day and a month, or a month and a day") {
  const DateReadings date = read_any_date(GENERATE("3/12/2026", "03.12.26", "03-12-2026 10:30"));
  CHECK(date.day_first == make_date(2026, 12, 3));
  CHECK(date.month_first == make_date(2026, 3, 12));
}

TEST_CASE("a number above 12 can only be the day") {
  CHECK(read_any_date("27/12/26").day_first == make_date(2026, 12, 27));
  CHECK_FALSE(read_any_date("27/12/26").month_first);
  CHECK(read_any_date("12/27/26").month_first == make_date(2026, 12, 27));
  CHECK_FALSE(read_any_date("12/27/26").day_first);
}

TEST_CASE("what is no whole date has no reading") {
  const std::string text =
      GENERATE("", "7", "week 3", "27-dec", "27-dec 10:30", "dec 2026", "27 dez 2026", "27 ma 2026",
               "13/13/2026", "31/4/2026", "29.02.2027", "2026/0/1", "257/1/2026", "2026/257/1",
               "1/1/202", "1/1/20260", "463830", "99999999999999999999/1/2026", "10:30:15");
  CAPTURE(text);
  CHECK_FALSE(read_any_date(text).day_first);
  CHECK_FALSE(read_any_date(text).month_first);
}

}  // namespace number_guesser
