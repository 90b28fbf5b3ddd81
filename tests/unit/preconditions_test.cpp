// Functions refuse what they cannot work with, in every kind of build.
#include "coach/halving_review.hpp"
#include "history/totals.hpp"
#include "number_guesser/memory.hpp"
#include "support/catch.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

void check_round_names(const std::string& cause, const Rules& rules, std::optional<Number> secret) {
  ScriptedConsole script("1\n");
  check_names(cause, [&] {
    (void)NumberGuesser(0).play_classic_round(script.console, rules, secret, {'_', '='});
  });
  CHECK(script.text().empty());
}

}  // namespace

TEST_CASE("a round that cannot be played is refused before it starts") {
  check_round_names("attempts", Rules{Feedback::line, {1, 9}, 0}, {});
  check_round_names("1 to 80", Rules{Feedback::line, {1, 100}}, 90);
  check_round_names("1 to 80", Rules{Feedback::line, {0, 80}}, 9);
  check_round_names("empty", Rules{Feedback::line, {2, 1}}, {});
  check_round_names("the line", custom_rules(Difficulty::easy), {});
  check_round_names("secret", Rules{}, 81);
}

TEST_CASE("draws and lines need numbers that exist") {
  check_names("empty", [] { (void)NumberGuesser(0).draw({2, 1}); });
  check_names("too wide", [] { (void)NumberGuesser(0).draw({INT64_MIN, INT64_MAX}); });
  check_names("too wide", [] { (void)NumberGuesser(0).draw({0, INT64_MAX}); });
  CHECK(NumberGuesser(0).draw({1, INT64_MAX}) >= 1);
  check_names("1 to 80", [] { (void)NumberGuesser::render_line(1, 100, {'_', '='}); });
  check_names("1 to 80", [] { (void)NumberGuesser::render_line(0, 5); });
}

TEST_CASE("the coach needs a round that could have been played") {
  check_names("empty", [] { (void)describe_odds({2, 1}, 4, Hint::none); });
  check_names("attempts", [] { (void)judge({1, 9}, 0, 5, Hint::none); });
  check_names("attempts", [] { (void)best_wins(9, -1, Hint::none); });
  check_names("too many", [] { (void)attempts_for_certainty(INT64_MAX, Hint::none); });
  check_names("guess", [] { (void)still_possible({1, 9}, INT64_MAX, Answer::low, Hint::none); });
}

TEST_CASE("totals, percentages and timings are checked too") {
  check_names("attempts", [] { Totals().add({Rules{Feedback::coach}, Outcome::won, 1}); });
  check_names("at least 1", [] { (void)percent(0, 0); });
  check_names("too large", [] { (void)percent(INT64_MAX, INT64_MAX); });
  ScriptedConsole script("");
  check_names("hold", [&] { flash(script.console, {}, {{}, [] { return nullptr; }}); });
}

}  // namespace number_guesser
