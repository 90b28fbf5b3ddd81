#include "number_guesser/history_row.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdlib>

#include "io/numerals.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

using Cells = std::vector<std::string_view>;
constexpr auto npos = std::string_view::npos;
constexpr Range guess_counts{1, 1'000'000'000};

struct Fields {
  std::string_view date, game, difficulty, min, max, attempts, result, score;
};

constexpr auto is_padding = [](char c) { return c == ' ' || c == '\t' || c == '"'; };

/// No value of ours holds a quote, so quotes only have to shield separators.
void split(std::string_view line, char separator, Cells& cells) {
  cells.clear();
  bool quoted = false;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at == line.size() || (line[at] == separator && !quoted)) {
      cells.push_back(trim(line.substr(start, at - start), is_padding));
      start = at + 1;
    } else if (line[at] == '"') {
      quoted = !quoted;
    }
  }
}

std::optional<Columns> columns_named(const Cells& cells) {
  if (cells.size() < our_order.size()) return std::nullopt;
  Cells names;
  split(history_header, ',', names);
  Columns columns{};
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const auto found = std::find(cells.begin(), cells.end(), names[column]);
    if (found == cells.end()) return std::nullopt;
    columns[column] = static_cast<std::size_t>(found - cells.begin());
  }
  return columns;
}

std::optional<Number> read_number(std::string_view cell, Range range) {
  if (const auto number = read_integer(cell); number && range.contains(*number)) return number;
  // Spreadsheets also write 4.0 and 1e+09. But 1.000 may be one or a thousand, so it is refused.
  if (cell.empty() || cell.ends_with(".000") || cell.find_first_not_of("0123456789+-.e") != npos)
    return std::nullopt;
  const std::string text(cell);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const auto whole = static_cast<Number>(std::clamp(value, -1e12, 1e12));
  if (*end != '\0' || static_cast<double>(whole) != value || !range.contains(whole))
    return std::nullopt;
  return whole;
}

/// No figure depends on the date, so any spelling with a digit will do, but ours must be real.
bool could_be_date(std::string_view cell) {
  if (cell.size() != 10 || cell[4] != '-' || cell[7] != '-')
    return cell.find_first_of("0123456789") != npos;
  const auto part = [&](std::size_t at, std::size_t size) {
    unsigned value = 0;
    std::from_chars(cell.data() + at, cell.data() + at + size, value);
    return value;
  };
  using namespace std::chrono;
  return (year(static_cast<int>(part(0, 4))) / month(part(5, 2)) / day(part(8, 2))).ok();
}

HistoryRow read_memory_run(const Fields& row, Direction direction, Outcome outcome) {
  const auto difficulty = difficulty_named(row.difficulty);
  const auto levels = read_number(row.score, {0, memory_levels});
  if (!difficulty) return BadRow{"the difficulty is not easy, medium or hard"};
  if (!row.min.empty() || !row.max.empty() || !row.attempts.empty())
    return BadRow{"a memory run has no min, max or attempts"};
  if (!levels || (levels == memory_levels) != (outcome == Outcome::won))
    return BadRow{"a memory score is 13 if won, and 0 to 12 if lost"};
  return Result{MemoryRules{direction, *difficulty}, outcome, *levels};
}

HistoryRow read_guessing_round(const Fields& row, Outcome outcome) {
  const auto low = read_number(row.min, widest_range);
  const auto high = read_number(row.max, widest_range);
  const auto score = read_number(row.score, guess_counts);
  if (!low || !high || high < low) return BadRow{"min and max are not the ends of a range"};
  if (!score) return BadRow{"the score is not a number of guesses"};
  if (row.game == "classic") {
    if (Range{*low, *high} != classic_range || outcome != Outcome::won || !row.attempts.empty() ||
        !row.difficulty.empty())
      return BadRow{"a classic round is 1 to 80 and won, with no attempts or difficulty"};
    return Result{Rules{}, outcome, *score};
  }
  const Rules rules{Feedback::coach,
                    {*low, *high},
                    read_number(row.attempts, attempt_limits),
                    difficulty_named(row.difficulty)};
  if (!rules.attempts) return BadRow{"attempts is not a number from 1 to 100"};
  if (rules.difficulty ? rules != custom_rules(*rules.difficulty) : !row.difficulty.empty())
    return BadRow{"the difficulty does not match the range and attempts"};
  const bool possible = outcome == Outcome::won
                            ? score <= rules.attempts && score <= rules.range.size()
                            : score == rules.attempts && score < rules.range.size();
  if (!possible) return BadRow{"the score is impossible for this result, range and attempts"};
  return Result{rules, outcome, *score};
}

HistoryRow read_round(const Cells& cells, const Columns& columns) {
  const auto cell = [&](std::size_t column) {
    return columns[column] < cells.size() ? cells[columns[column]] : std::string_view();
  };
  const Fields row{cell(0), cell(1), cell(2), cell(3), cell(4), cell(5), cell(6), cell(7)};
  if (row.score.empty()) return BadRow{"there are too few cells, or the score is empty"};
  if (!could_be_date(row.date)) return BadRow{"the date is not a date"};
  if (row.result != "won" && row.result != "lost") return BadRow{"the result is not won or lost"};
  const Outcome outcome = row.result == "won" ? Outcome::won : Outcome::lost;
  if (row.game == "classic" || row.game == "custom") return read_guessing_round(row, outcome);
  if (row.game == "memory") return read_memory_run(row, Direction::forward, outcome);
  if (row.game == "memory-backward") return read_memory_run(row, Direction::backward, outcome);
  return BadRow{"the game is not classic, custom, memory or memory-backward"};
}

}  // namespace

std::string format_row(std::string_view day, const Result& round, const Columns& columns) {
  std::array<std::string, our_order.size()> values;
  auto& [date, game, difficulty, min, max, attempts, result, score] = values;
  date = day;
  result = round.outcome == Outcome::won ? "won" : "lost";
  score = std::to_string(round.score);
  if (const auto* memory = std::get_if<MemoryRules>(&round.rules)) {
    game = memory->direction == Direction::forward ? "memory" : "memory-backward";
    difficulty = name_of(memory->difficulty);
  } else {
    const auto& rules = std::get<Rules>(round.rules);
    game = rules.feedback == Feedback::line ? "classic" : "custom";
    if (rules.difficulty) difficulty = name_of(*rules.difficulty);
    min = std::to_string(rules.range.low);
    max = std::to_string(rules.range.high);
    if (rules.attempts) attempts = std::to_string(*rules.attempts);
  }
  std::vector<std::string> cells(*std::max_element(columns.begin(), columns.end()) + 1);
  for (const std::size_t column : our_order) cells[columns[column]] = values[column];
  std::string row;
  for (const std::string& cell : cells) row += cell + ',';
  row.back() = '\n';
  return row;
}

HistoryRow RowParser::parse(std::string_view line) {
  const std::string ascii = to_ascii(line);
  if (ascii.find_first_not_of(",; \t\"") == npos) return EmptyRow{};
  // A spreadsheet that expects another separator saves our whole row as its first cell.
  std::string_view text(ascii.data(), ascii.find_last_not_of(",; \t") + 1);
  if (text.starts_with('"') && text.find('"', 1) == text.size() - 1) text = trim(text, is_padding);

  // Each line may have its own separator, since the game appends with commas to any file.
  HistoryRow likeliest = BadRow{"there are too few cells"};
  std::size_t most_cells = 0;
  for (const char separator : {',', ';', '\t'}) {
    if (text.find(separator) == npos) continue;
    split(text, separator, cells_);
    const HistoryRow row = parse_cells();
    if (!std::holds_alternative<BadRow>(row)) return row;
    if (cells_.size() > most_cells) likeliest = row;
    most_cells = std::max(most_cells, cells_.size());
  }
  return likeliest;
}

HistoryRow RowParser::parse_cells() {
  // The game writes in the file's first order, wherever the row lands. Other orders are pasted in.
  const HistoryRow row = read_round(cells_, first_order());
  if (std::holds_alternative<Result>(row)) {
    first_order_ = first_order();
    return row;
  }
  for (const Columns& order : {latest_order_, our_order})
    if (const auto pasted = read_round(cells_, order); std::holds_alternative<Result>(pasted))
      return pasted;
  const auto named = columns_named(cells_);
  if (!named) return row;
  latest_order_ = *named;
  first_order_ = first_order_.value_or(*named);
  return HeaderRow{};
}

}  // namespace number_guesser
