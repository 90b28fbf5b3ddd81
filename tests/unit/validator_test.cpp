#include <limits>

#include "io/text.hpp"
#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"

namespace number_guesser {
namespace {

using Parsed = std::variant<Number, InputError>;

void check_all(const std::vector<std::string>& texts, Parsed expected,
               Range range = classic_range) {
  for (const std::string& text : texts) {
    CAPTURE(printable(text));
    CHECK(NumberGuesser::parse_guess(text, range) == expected);
  }
}

std::string grouped(std::string digits) {
  for (auto end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string full_width(std::string_view ascii) {
  std::string wide;
  for (const char letter : ascii) wide += {'\xEF', '\xBC', static_cast<char>(letter + 0x60)};
  return wide;
}

}  // namespace

TEST_CASE("the ways people write 7") {
  check_all({"7", "  7 ", "\t7", "7\r", "+7", "007", "\uFEFF7", "\uFF17", "7\u00A0", "\u30007",
             "\u202F7\u2009", "\uFF0B\uFF17", std::string(500, '0') + "7"},
            Number{7});
  check_all({"010"}, Number{10});
}

TEST_CASE("blank lines") { check_all({"", " ", "\t\u00A0", "\uFEFF"}, InputError::blank); }

TEST_CASE("what is not a whole number is never read as one") {
  check_all({"abc",     "12abc",
             "4.5",     "7.0",
             "4,5",     "7 8",
             "\033[A7", "+",
             "-",       "--7",
             "+-7",     "- 7",
             "7-",      "0x10",
             "1e1",     ",",
             ",007",    "7,",
             "0,007",   "1,00",
             "1,0000",  "1000,000",
             "1,,000",  "1,00,000",
             "7\xFF",   std::string("7\0", 2)},
            InputError::not_integer);
}

TEST_CASE("numbers out of range are never wrapped or clamped") {
  check_all({"0", "-0", "81", "-1", "\u22121", "1,000", "4294967303", "18446744073709551623",
             "9999999999999999999999999", "-9999999999999999999999999"},
            InputError::out_of_range);
  constexpr Range every_number{std::numeric_limits<Number>::min(),
                               std::numeric_limits<Number>::max()};
  check_all({"9223372036854775808", "-9223372036854775809"}, InputError::out_of_range,
            every_number);
}

TEST_CASE("every spelling of a number gives that number, if it is in range") {
  std::mt19937_64 rng(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const auto size = static_cast<Number>(rng() >> (rng() % 36 + 28));
    const bool negative = rng() % 2 == 0;
    const Number number = negative ? -size : size;
    const std::string sign = negative ? "-" : "+";
    const std::string digits = std::to_string(size);
    const std::string zeros = sign + "00";
    check_all({std::to_string(number), zeros + digits, sign + grouped(digits) + "\u00A0",
               full_width(sign + grouped(digits))},
              widest_range.contains(number) ? Parsed{number} : InputError::out_of_range,
              widest_range);
  }
}

TEST_CASE("one foreign byte anywhere spoils a number") {
  std::mt19937_64 rng(2);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text = std::to_string(rng() % 1'000'000);
    const auto byte = static_cast<char>(rng());
    if (has("0123456789+-, \t\r\n\v\f", std::string(1, byte))) continue;
    text.insert(static_cast<std::size_t>(rng() % (text.size() + 1)), 1, byte);
    check_all({text}, InputError::not_integer, widest_range);
  }
}

}  // namespace number_guesser
