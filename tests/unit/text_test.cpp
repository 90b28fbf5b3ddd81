#include "io/text.hpp"

#include "io/wording.hpp"
#include "number_guesser/style.hpp"
#include "support/catch.hpp"

namespace number_guesser {

TEST_CASE("tidy reads what a person sees") {
  CHECK(tidy("  QuIt\t") == "quit");
  CHECK(tidy("\uFEFF\u3000\uFF39\uFF45s\u00A0") == "yes");
  CHECK(tidy("\u22125") == "-5");
  CHECK(tidy("1\u200B2") == "12");
  CHECK(tidy("caf\u00E9") == "caf*");
  CHECK(tidy(" \t ").empty());
}

TEST_CASE("tidy finds no digit in broken UTF-8") {
  CHECK(tidy("\xC0\xB7") == "**");  // an overlong 7
  CHECK(tidy("\xEF\xBC") == "**");  // a full-width digit, cut short
}

TEST_CASE("printable disarms control characters and keeps text") {
  CHECK(printable("\033[A7\a\x7F") == "?[A7??");
  CHECK(printable("\u009B2J") == "?2J");
  CHECK(printable("\x9B\xFF\xED\xA0\x80") == "?????");
  CHECK(printable("a\tb\u202E\u202C") == "a b");
  CHECK(printable("\uFF17 \u00E9 \U0001F3B2") == "\uFF17 \u00E9 \U0001F3B2");
}

TEST_CASE("percent rounds to the nearest, but is 0% or 100% only when that is so") {
  CHECK(percent(5, 7) == "71%");
  CHECK(percent(15, 29) == "52%");
  CHECK(percent(1, 200) == "1%");
  CHECK(percent(1, 201) == "<1%");
  CHECK(percent(199, 200) == ">99%");
  CHECK(percent(0, 9) == "0%");
  CHECK(percent(9, 9) == "100%");
}

TEST_CASE("paint adds codes only when colour is on") {
  CHECK(paint("LOW", Tone::low, Colour::off) == "LOW");
  CHECK(paint("LOW", Tone::low, Colour::on) == "\033[36mLOW\033[0m");
}

TEST_CASE("the digits of other keyboards are digits") {
  for (const char* ends :
       {"\u0660\u0669", "\u06F0\u06F9", "\u0966\u096F", "\u09E6\u09EF", "\u0E50\u0E59"})
    CHECK(tidy(ends) == "09");
  CHECK(tidy("\u065F\u066A\u0970\u0E5A") == "****");  // Their neighbours are not.
}

}  // namespace number_guesser
