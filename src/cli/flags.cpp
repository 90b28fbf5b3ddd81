#include "cli/flags.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "games/dialogue.hpp"
#include "io/numerals.hpp"
#include "io/text.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

constexpr auto flag_table = std::to_array<FlagRow>({
    {Flag::secret, "--secret", "N", "fix the first round's number"},
    {Flag::line_chars, "--line-chars", "XY", "the line's background and gap characters"},
    {Flag::min, "--min", "N", "the lowest number, from -1,000,000,000"},
    {Flag::max, "--max", "N", "the highest number, up to 1,000,000,000"},
    {Flag::attempts, "--attempts", "N", "1 to 100 (default 4)"},
    {Flag::difficulty, "--difficulty", "NAME", "easy, medium or hard (or 1, 2, 3)"},
    {Flag::no_hint, "--no-hint", "", "only LOW and HIGH, as in a textbook"},
    {Flag::backward, "--backward", "", "type the numbers in reverse"},
    {Flag::pace, "--pace", "MS", "0 to 10000 milliseconds a number (0: no waiting)"},
    {Flag::one_lie, "--one-lie", "", "you may lie once, on 1 to 80"},
    {Flag::seed, "--seed", "N", "deal the same first round everywhere (0 to 2^64-1)"},
    {Flag::history, "--history", "FILE",
     "keep or read the history in FILE, not in your data folder"},
    {Flag::no_save, "--no-save", "", "write nothing to the history"},
    {Flag::colour, "--color", "WHEN", "auto (default), always or never"},
    {Flag::no_pictures, "--no-pictures", "", "words alone, for screen readers"},
});

constexpr Range paces{0, 10'000};

/// A flag's value as the user gave it.
struct FlagValue {
  std::string name;
  std::string text;

  [[noreturn]] void refuse(const std::string& wanted) const {
    throw UsageError(name + " takes " + wanted + ", not '" + text + "'");
  }
};

Number as_number(const FlagValue& value, Range range) {
  const auto number = read_integer(value.text);
  if (!number || !range.contains(*number)) value.refuse("a whole number " + between(range));
  return *number;
}

std::uint64_t as_seed(const FlagValue& value) {
  const std::string digits = plain_digits(value.text).value_or("");
  std::uint64_t seed = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), seed).ec != std::errc{})
    value.refuse("a whole number between 0 and " + std::to_string(UINT64_MAX));
  return seed;
}

std::optional<Colour> as_colour(const FlagValue& value) {
  const std::string when = tidy(value.text);
  if (when == "auto") return std::nullopt;
  if (when != "always" && when != "never") value.refuse("auto, always or never");
  return when == "always" ? Colour::on : Colour::off;
}

bool can_fill_line(char c) { return c >= ' ' && c <= '~' && c != '|' && c != '^'; }

LineStyle as_line_style(const FlagValue& value) {
  const std::string& pair = value.text;
  if (pair.size() != 2 || pair[0] == pair[1] || !can_fill_line(pair[0]) || !can_fill_line(pair[1]))
    value.refuse("two different printable ASCII characters other than | and ^");
  return {pair[0], pair[1]};
}

Difficulty as_difficulty(const FlagValue& value) {
  const auto difficulty = read_difficulty(value.text);
  if (!difficulty) value.refuse("easy, medium or hard");
  return *difficulty;
}

}  // namespace

std::span<const FlagRow> all_flags() { return flag_table; }

bool is_for_sitting(Flag flag) {
  return flag == Flag::history || flag == Flag::no_save || flag == Flag::colour ||
         flag == Flag::no_pictures;
}

bool takes(const GameRow& game, Flag flag) {
  if (flag == Flag::no_save) return game.is_game();  // Any game can lead to one that saves.
  return is_for_sitting(flag) || std::count(game.flags.begin(), game.flags.end(), flag) > 0;
}

std::vector<std::string_view> bare_words_for(const FlagRow& row) {
  if (row.flag == Flag::difficulty)
    return {name_of(Difficulty::easy), name_of(Difficulty::medium), name_of(Difficulty::hard)};
  if (!row.value.empty() || is_for_sitting(row.flag)) return {};
  return {row.name.substr(2)};
}

std::vector<std::string_view> variants_of(const GameRow& game) {
  std::vector<std::string_view> variants;
  for (const FlagRow& row : flag_table)
    if (takes(game, row.flag))
      for (const std::string_view word : bare_words_for(row)) variants.push_back(word);
  if (takes(game, Flag::min) && takes(game, Flag::max)) variants.emplace_back("--min 1 --max 100");
  return variants;
}

void apply_flag(const FlagRow& row, const std::string& value, const GameRow& game,
                Options& options) {
  const FlagValue given{std::string(row.name), value};
  if (!row.value.empty() && value.empty()) throw UsageError(given.name + " needs a value");
  switch (row.flag) {
    case Flag::secret: options.known.secret = as_number(given, game.secrets); break;
    case Flag::line_chars: options.line_style = as_line_style(given); break;
    case Flag::min: options.known.lowest = as_number(given, widest_range); break;
    case Flag::max: options.known.highest = as_number(given, widest_range); break;
    case Flag::attempts: options.attempts = as_number(given, attempt_limits); break;
    case Flag::difficulty: options.difficulty = as_difficulty(given); break;
    case Flag::no_hint: options.hint = Hint::none; break;
    case Flag::backward: options.direction = Direction::backward; break;
    case Flag::pace: options.pace = std::chrono::milliseconds(as_number(given, paces)); break;
    case Flag::one_lie: options.lies = Lies::one; break;
    case Flag::seed: options.seed = as_seed(given); break;
    case Flag::history: options.history = value; break;
    case Flag::no_save: options.saving = Saving::off; break;
    case Flag::colour: options.colour = as_colour(given); break;
    case Flag::no_pictures: options.pictures = Pictures::off; break;
  }
}

}  // namespace number_guesser
