#include "number_guesser/number_guesser.hpp"

#include <algorithm>
#include <cassert>
#include <charconv>

#include "number_guesser/coach.hpp"
#include "number_guesser/review.hpp"

namespace number_guesser {
namespace {

/// Digits alone, or in groups of three after a comma.
bool is_numeral(std::string_view text) {
  const std::size_t first_comma = text.find(',');
  const bool grouped = first_comma != std::string_view::npos;
  if (grouped && (first_comma == 0 || first_comma > 3 || text.front() == '0')) return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool comma_due = grouped && (text.size() - at) % 4 == 0;
    if (comma_due ? text[at] != ',' : text[at] < '0' || text[at] > '9') return false;
  }
  return !text.empty();
}

struct Round {
  Rules rules;
  Number secret = 0;
  Number used = 0;
  std::vector<Number> tried = {};  ///< Only when coached: a classic round has no limit.
  Secrecy secrecy = Secrecy::kept;

  bool coached() const { return rules.feedback == Feedback::coach; }
};

void announce(Console& console, const Rules& rules) {
  console.say("I'm thinking of a number ", between(rules.range), ". ",
              rules.attempts ? "You have " + count_of(*rules.attempts, "attempt.", "attempts.")
                             : "Can you guess what it is?");
  if (rules.feedback == Feedback::coach) console.say(describe_odds(rules.range, *rules.attempts));
  console.mention_commands();
}

bool is_cheat(std::string_view text, Range range) {
  return text == "reveal" || (!range.contains(-1) && NumberGuesser::plain_integer(text) == "-1");
}

/// Asks until there is a guess that counts, or the player quits.
std::optional<Number> next_guess(Console& console, Round& round) {
  const auto& limit = round.rules.attempts;
  const std::string left = limit ? " (" + std::to_string(*limit - round.used) + " left)" : "";
  while (const auto text = console.ask("Pick a number" + left + ": ")) {
    if (round.coached() && is_cheat(*text, round.rules.range)) {
      console.say("The number is ", round.secret, '.');
      round.secrecy = Secrecy::revealed;
    } else if (const auto guess = NumberGuesser::accept_number(console, *text, round.rules.range)) {
      if (std::count(round.tried.begin(), round.tried.end(), *guess) == 0) return guess;
      console.say("You already tried ", *guess, ", so that costs no attempt. Try another.");
    }
  }
  return std::nullopt;
}

void answer_miss(Console& console, const Round& round, Number guess, LineStyle style) {
  const std::string side =
      guess < round.secret ? console.paint("LOW", Tone::low) : console.paint("HIGH", Tone::high);
  if (round.coached()) {
    const Answer answer = answer_to(guess, round.secret);
    const bool close = answer == Answer::low_by_one || answer == Answer::high_by_one;
    console.say("You are too ", side, close ? ", but within 1!" : ".");
  } else {
    style.width = std::min(style.width, console.width());
    console.say(
        "You are too ", side, ":\n",
        NumberGuesser::render_line(static_cast<int>(guess), static_cast<int>(round.secret), style));
  }
}

Result conclude(Console& console, const Round& round, Outcome outcome) {
  if (outcome == Outcome::won) {
    console.say(console.paint("CORRECT!", Tone::good), "  You guessed it.");
    console.say("That took ", count_of(round.used, "guess.", "guesses."));
  } else {
    const char* why = outcome == Outcome::lost ? "Out of attempts. " : "";
    console.say(why, "The number was ", round.secret, '.');
  }
  if (round.coached() && outcome != Outcome::quit) {
    const Rules& rules = round.rules;
    console.say(
        '\n', review_round(rules.range, *rules.attempts, round.secret, round.tried, round.secrecy),
        '\n');
  }
  return {round.rules, outcome, round.used, round.secrecy};
}

}  // namespace

Number NumberGuesser::draw(Range range) {
  assert(range.size() > 0);
  // std::uniform_int_distribution differs between standard libraries, so we do its job.
  // Without the first 2^64 mod span outputs, every remainder is equally likely.
  const auto span = static_cast<std::uint64_t>(range.size());
  const std::uint64_t uneven = (0 - span) % span;
  std::uint64_t output = rng_();
  while (output < uneven) output = rng_();
  return range.low + static_cast<Number>(output % span);
}

Result NumberGuesser::play_round(Console& console, const Rules& rules,
                                 std::optional<Number> fixed_secret, LineStyle style) {
  Round round{rules, fixed_secret ? *fixed_secret : draw(rules.range)};
  assert(rules.range.contains(round.secret));
  announce(console, rules);
  while (const auto guess = next_guess(console, round)) {
    ++round.used;
    if (round.coached()) round.tried.push_back(*guess);
    if (*guess == round.secret) return conclude(console, round, Outcome::won);
    answer_miss(console, round, *guess, style);
    if (round.used == rules.attempts) return conclude(console, round, Outcome::lost);
  }
  return conclude(console, round, Outcome::quit);
}

std::optional<std::string> NumberGuesser::plain_integer(std::string_view text) {
  std::string digits = tidy(text);
  const bool negative = digits.starts_with('-');
  if (negative || digits.starts_with('+')) digits.erase(0, 1);
  if (!is_numeral(digits)) return std::nullopt;
  std::erase(digits, ',');
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  return negative && digits != "0" ? '-' + digits : digits;
}

std::variant<Number, InputError> NumberGuesser::parse_guess(std::string_view text, Range range) {
  Number number = 0;
  const auto reads_whole = [&](std::string_view digits) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc{} && end == digits.data() + digits.size();
  };
  if (!reads_whole(text)) {  // Most text is plain digits already.
    const auto digits = plain_integer(text);
    if (!digits) return tidy(text).empty() ? InputError::blank : InputError::not_integer;
    if (!reads_whole(*digits)) return InputError::out_of_range;
  }
  if (!range.contains(number)) return InputError::out_of_range;
  return number;
}

std::optional<Number> NumberGuesser::accept_number(Console& console, std::string_view text,
                                                   Range range) {
  const auto parsed = parse_guess(text, range);
  if (const auto* number = std::get_if<Number>(&parsed)) return *number;
  const auto error = std::get<InputError>(parsed);
  if (error == InputError::not_integer)
    console.say("Sorry, that is not a valid integer.  Try again.");
  if (error == InputError::out_of_range)
    console.say("Sorry, but ", *plain_integer(text), " is not a number ", between(range),
                ". Try again.");
  return std::nullopt;
}

std::string NumberGuesser::render_line(int guess, int secret, LineStyle style) {
  assert(classic_range.contains(guess) && classic_range.contains(secret));
  constexpr auto numbers = static_cast<int>(classic_range.size());
  const auto width = static_cast<std::size_t>(std::clamp(style.width, 2, numbers));
  const auto column_of = [&](int number) {
    return static_cast<std::size_t>(number - 1) * (width - 1) / (numbers - 1);
  };
  const std::size_t left = column_of(std::min(guess, secret));
  // Scaling must not merge the markers. There is room: only 80 reaches the last column.
  const std::size_t right =
      guess == secret ? left : std::max(column_of(std::max(guess, secret)), left + 1);
  std::string line(style.background == ' ' ? right + 1 : width, style.background);
  std::fill(&line[left], &line[right], style.gap);
  line[guess < secret ? left : right] = '|';
  line[guess < secret ? right : left] = '^';
  return line;
}

}  // namespace number_guesser
