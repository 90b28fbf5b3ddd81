#include <map>

#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"

namespace number_guesser {

TEST_CASE("seed 42 always deals the same numbers") {
  NumberGuesser guesser(42);
  for (const Number expected : {7, 25, 11, 63, 22}) CHECK(guesser.draw(classic_range) == expected);
}

TEST_CASE("draws stay in range") {
  NumberGuesser guesser(1);
  for (const Range range : {Range{5, 5}, {-3, 2}, widest_range})
    for (int draw = 0; draw < 1000; ++draw) REQUIRE(range.contains(guesser.draw(range)));
}

TEST_CASE("every number is about as likely as any other") {
  NumberGuesser guesser(2);
  std::map<Number, double> counts;
  for (int draw = 0; draw < 80'000; ++draw) ++counts[guesser.draw(classic_range)];
  REQUIRE(counts.size() == 80);
  double chi_squared = 0;
  for (const auto& [number, count] : counts) chi_squared += (count - 1000) * (count - 1000) / 1000;
  CHECK(chi_squared < 124);  // An even source passes 999 times in 1,000.
}

TEST_CASE("a huge range shows no modulo bias") {
  // 2^64 holds this span 2 2/3 times, so a bare % would hit its lower two thirds 75% of the time.
  constexpr Number third = Number{1} << 61;
  NumberGuesser guesser(3);
  int lower = 0;
  for (int draw = 0; draw < 9000; ++draw)
    if (guesser.draw({0, 3 * third - 1}) < 2 * third) ++lower;
  CHECK(Range{5800, 6200}.contains(lower));
}

}  // namespace number_guesser
