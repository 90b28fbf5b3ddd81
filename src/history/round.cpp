#include "history/round.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "history/sheet_numbers.hpp"
#include "io/dates.hpp"
#include "io/numerals.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

constexpr Range guess_counts{1, 1'000'000'000};

/// "daily-2026-12-25" has the puzzle's date in its name, where no spreadsheet will respell it.
constexpr std::string_view daily_prefix = "daily-";

constexpr std::size_t longest_name = 17;
constexpr BadRow impossible_name{
    "the game's name is reserved, or is not a letter and then up to 16 letters, digits, - or _"};

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// The digit tells it from an added game such as "daily-double".
bool names_puzzle(std::string_view game) {
  return game.starts_with(daily_prefix) && game.size() > daily_prefix.size() &&
         is_digit(game[daily_prefix.size()]);
}

std::optional<Number> number_within(Range range, std::string_view cell) {
  const auto number = read_sheet_number(cell);
  if (!number || !range.contains(*number)) return std::nullopt;
  return *number;
}

/// A sheet respells dates, so anything with a digit will do: "25.12.2026", "46381". Only in our own
/// spelling can we tell that "2026-02-30" is no date.
bool could_be_date(std::string_view cell) {
  if (has_iso_shape(cell)) return read_iso_date(cell).has_value();
  return std::any_of(cell.begin(), cell.end(), is_digit);
}

RoundOrFault memory_run_from(const RoundValues& row, Outcome outcome) {
  const auto direction = row[column::game] == "memory" ? Direction::forward : Direction::backward;
  const auto difficulty = difficulty_named(row[column::difficulty]);
  const auto levels = number_within({0, memory_levels}, row[column::score]);
  if (!difficulty) return BadRow{"the difficulty is not easy, medium or hard"};
  if (!row[column::min].empty() || !row[column::max].empty() || !row[column::attempts].empty())
    return BadRow{"a memory run has no min, max or attempts"};
  if (!levels || (levels == memory_levels) != (outcome == Outcome::won))
    return BadRow{"a memory score is 13 if won, and 0 to 12 if lost"};
  return Result{MemoryRules{direction, *difficulty}, outcome, *levels};
}

RoundOrFault custom_round_from(const Rules& rules, Outcome outcome, Number score) {
  if (rules.difficulty && rules != custom_rules(*rules.difficulty, rules.hint))
    return BadRow{"the difficulty does not match the range and attempts"};
  const bool possible = outcome == Outcome::won
                            ? score <= rules.attempts && score <= rules.range.size()
                            : score == rules.attempts && score < rules.range.size();
  if (!possible) return BadRow{"the score is impossible for this result, range and attempts"};
  return Result{rules, outcome, score};
}

RoundOrFault liar_round_from(const Rules& rules, Outcome outcome, Number score) {
  if (!rules.difficulty || rules != liar_rules(*rules.difficulty))
    return BadRow{"a liar round is 1 to 80, in 12 attempts on easy and 10 on medium or hard"};
  if (outcome == Outcome::won ? score > rules.attempts : score != rules.attempts)
    return BadRow{"the score is impossible for this result and attempts"};
  return Result{rules, outcome, score};
}

RoundOrFault puzzle_from(std::string_view game, const Rules& rules, Outcome outcome, Number score) {
  const auto date = read_iso_date(game.substr(daily_prefix.size()));
  if (!date) return BadRow{"the puzzle's name does not end in a date"};
  if (rules != liar_rules(Difficulty::medium) || score > rules.attempts)
    return BadRow{"a daily puzzle is medium and 1 to 80, with at most 10 guesses"};
  return Result{rules, outcome, score, Secrecy::kept, date};
}

RoundOrFault guessing_round_from(const RoundValues& row, Outcome outcome) {
  const std::string_view game = row[column::game];
  const auto low = number_within(widest_range, row[column::min]);
  const auto high = number_within(widest_range, row[column::max]);
  const auto score = number_within(guess_counts, row[column::score]);
  if (!low || !high || high < low) return BadRow{"min and max are not the ends of a range"};
  if (!score) return BadRow{"the score is not a number of guesses"};
  const Range range{*low, *high};
  if (game == "classic") {
    if (range != classic_range || outcome != Outcome::won || !row[column::attempts].empty() ||
        !row[column::difficulty].empty())
      return BadRow{"a classic round is 1 to 80 and won, with no attempts or difficulty"};
    return Result{Rules{}, outcome, *score};
  }
  const auto attempts = number_within(attempt_limits, row[column::attempts]);
  const auto difficulty = difficulty_named(row[column::difficulty]);
  if (!attempts) return BadRow{"attempts is not a number from 1 to 100"};
  if (!difficulty && !row[column::difficulty].empty())
    return BadRow{"the difficulty is not easy, medium or hard"};
  const Rules as_liar{Feedback::liar, range, attempts, difficulty};
  if (game == "liar") return liar_round_from(as_liar, outcome, *score);
  if (names_puzzle(game)) return puzzle_from(game, as_liar, outcome, *score);
  const Hint hint = game == "custom-no-hint" ? Hint::none : Hint::within_one;
  return custom_round_from({Feedback::coach, range, attempts, difficulty, hint}, outcome, *score);
}

/// Its empty cells tell it from a built-in game whose name has been mistyped.
RoundOrFault added_round_from(const RoundValues& row, Outcome outcome) {
  if (!could_name_added_game(row[column::game])) return impossible_name;
  for (const std::size_t place : {column::difficulty, column::min, column::max, column::attempts})
    if (!row[place].empty())
      return BadRow{"the game is not one that has a difficulty, min, max or attempts"};
  const auto guesses = number_within(guess_counts, row[column::score]);
  if (!guesses) return BadRow{"the score is not a number of guesses from 1 to 1,000,000,000"};
  return Result{AddedGame{std::string(row[column::game])}, outcome, *guesses};
}

std::string game_name_of(const Result& round) {
  if (const auto* added = std::get_if<AddedGame>(&round.rules)) return added->name;
  if (round.puzzle) return std::string(daily_prefix) + iso_date(*round.puzzle);
  if (const auto* memory = std::get_if<MemoryRules>(&round.rules))
    return memory->direction == Direction::forward ? "memory" : "memory-backward";
  const auto& rules = std::get<Rules>(round.rules);
  switch (rules.feedback) {
    case Feedback::line: return "classic";
    case Feedback::coach: return rules.hint == Hint::none ? "custom-no-hint" : "custom";
    case Feedback::liar: return "liar";
  }
  throw std::invalid_argument("the feedback is of no known kind");
}

}  // namespace

std::array<std::string, column_count> values_of(std::string_view day, const Result& round) {
  std::array<std::string, column_count> row;
  row[column::date] = day;
  row[column::game] = game_name_of(round);
  row[column::result] = round.outcome == Outcome::won ? "won" : "lost";
  row[column::score] = std::to_string(round.score);
  if (const auto* memory = std::get_if<MemoryRules>(&round.rules)) {
    row[column::difficulty] = name_of(memory->difficulty);
  } else if (const auto* rules = std::get_if<Rules>(&round.rules)) {
    if (rules->difficulty) row[column::difficulty] = name_of(*rules->difficulty);
    row[column::min] = std::to_string(rules->range.low);
    row[column::max] = std::to_string(rules->range.high);
    if (rules->attempts) row[column::attempts] = std::to_string(*rules->attempts);
  }
  return row;
}

RoundOrFault round_from(const RoundValues& row) {
  const std::string_view result = row[column::result];
  if (row[column::score].empty()) return BadRow{"there are too few cells, or the score is empty"};
  if (!could_be_date(row[column::date])) return BadRow{"the date is not a date"};
  if (result != "won" && result != "lost") return BadRow{"the result is not won or lost"};
  const Outcome outcome = result == "won" ? Outcome::won : Outcome::lost;
  if (!is_built_in_value(row[column::game])) return added_round_from(row, outcome);
  if (row[column::game].starts_with("memory")) return memory_run_from(row, outcome);
  return guessing_round_from(row, outcome);
}

std::optional<BadRow> fault_in_saving(std::string_view day, const Result& round) {
  const auto* added = std::get_if<AddedGame>(&round.rules);
  if (added != nullptr && !could_name_added_game(added->name)) return impossible_name;
  const auto written = values_of(day, round);
  RoundValues values;
  std::copy(written.begin(), written.end(), values.begin());
  const RoundOrFault read_back = round_from(values);
  if (const auto* bad = std::get_if<BadRow>(&read_back)) return *bad;
  return std::nullopt;
}

bool is_built_in_game(std::string_view name) {
  return is_among(name, {"classic", "custom", "memory", "liar", "daily", "reverse"});
}

bool is_built_in_value(std::string_view value) {
  return names_puzzle(value) || is_among(value, {"classic", "custom", "custom-no-hint", "memory",
                                                 "memory-backward", "liar"});
}

bool could_name_added_game(std::string_view name) {
  const auto is_allowed = [](char c) {
    return is_letter(c) || is_digit(c) || c == '-' || c == '_';
  };
  if (name.empty() || name.size() > longest_name || !is_letter(name.front())) return false;
  // The format has its own list, or a later command would make stored rows unreadable.
  const bool is_command = is_among(
      name, {"stats", "help", "menu", "games", "version", "quit", "q", "exit", "number_guesser"});
  if (name == "na") return false;  // It would be read as an empty cell.
  return std::all_of(name.begin(), name.end(), is_allowed) && !is_command &&
         !is_built_in_game(name) && !is_built_in_value(name);
}

}  // namespace number_guesser
