// For programs that use the library: one round under any `Rules`, checked first.
#include "games/classic.hpp"
#include "games/custom.hpp"
#include "games/guessing.hpp"
#include "io/require.hpp"

namespace number_guesser {
namespace {

/// No command offers the line together with a limit, but `Rules` can ask for it.
Result play_limited_line_round(Console& console, const Rules& rules, Number secret,
                               LineStyle style) {
  const Number attempts = rules.attempts.value();
  announce_attempts(console, rules.range, attempts);
  console.mention_commands();

  Result result{rules, Outcome::quit};
  while (const auto guess =
             ask_number(console, prompt_with(attempts - result.score), rules.range)) {
    ++result.score;
    if (*guess != secret) answer_with_line(console, *guess, secret, style);
    if (*guess == secret || result.score == attempts) {
      result.outcome = *guess == secret ? Outcome::won : Outcome::lost;
      break;
    }
  }
  conclude(console, result, secret);
  return result;
}

}  // namespace

Result NumberGuesser::play_round(Console& console, const Rules& rules,
                                 std::optional<Number> fixed_secret, LineStyle style) {
  require_playable(rules.range, rules.attempts.value_or(1));
  require(rules.range.contains(fixed_secret.value_or(rules.range.low)),
          "the secret is outside the range");
  const Number secret = fixed_secret ? *fixed_secret : draw(rules.range);
  switch (rules.feedback) {
    case Feedback::line:
      require(classic_range.contains(rules.range.low) && classic_range.contains(rules.range.high),
              "a round with a line needs a range within 1 to 80");
      if (rules.attempts) return play_limited_line_round(console, rules, secret, style);
      return play_classic_round(console, rules, secret, style);
    case Feedback::coach:
      require(rules.attempts.has_value(), "a coached round needs a limit on attempts");
      return play_custom_round(console, rules, secret, Turn::first);
    case Feedback::liar: break;
  }
  throw std::invalid_argument("the feedback must be a line or a coach");
}

}  // namespace number_guesser
