// The class refuses what it cannot work with, in every kind of build.
#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {

TEST_CASE("a secret that nobody could guess is refused before the round starts") {
  ScriptedConsole script("1\n");
  for (const Number secret : {0, 81})
    check_names("secret",
                [&] { (void)NumberGuesser(0).play_classic_round(script.console, secret); });
  CHECK(script.text().empty());
}

TEST_CASE("draws and lines need numbers that exist") {
  check_names("empty", [] { (void)NumberGuesser(0).draw({2, 1}); });
  check_names("too wide", [] { (void)NumberGuesser(0).draw({INT64_MIN, INT64_MAX}); });
  check_names("too wide", [] { (void)NumberGuesser(0).draw({0, INT64_MAX}); });
  CHECK(NumberGuesser(0).draw({1, INT64_MAX}) >= 1);
  check_names("1 to 80", [] { (void)NumberGuesser::render_line(1, 100, {'_', '='}); });
  check_names("1 to 80", [] { (void)NumberGuesser::render_line(0, 5); });
}

}  // namespace number_guesser
