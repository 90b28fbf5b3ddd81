#include "history/row.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "history/csv.hpp"
#include "history/round.hpp"
#include "io/dates.hpp"
#include "io/numerals.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

/// A rough count of the values on a line, whatever columns they are in. It is used to choose a
/// warning, and never to count a round.
struct Words {
  std::size_t cells = 0;  ///< Up to the last that is not empty.
  int games = 0;
  int results = 0;
  int numbers = 0;

  bool name_game_and_result() const { return games > 0 && results > 0; }
  bool suggest_round() const {
    return games + results > 0 && games + results + numbers >= 3 && numbers > 0;
  }
  /// Where there is no line end between two rows, they share a cell.
  bool fill_two_rows() const { return cells >= 2 * column_count - 1; }
};

bool is_result(std::string_view value) { return value == "won" || value == "lost"; }

/// Any word might be an added game's name, so there the cells up to the result have to fit too.
bool names_game(const Cells& cells, std::size_t index) {
  if (is_built_in_value(value_at(cells, index))) return true;
  const std::size_t result = index + column::result - column::game;
  return is_result(value_at(cells, result)) && are_empty(cells, index + 1, result) &&
         could_name_added_game(value_at(cells, index));
}

Words words_in(std::string_view record) {
  std::string text = to_ascii(record);
  std::erase(text, '"');
  for (const char separator : separators) std::replace(text.begin(), text.end(), separator, ',');
  const Cells cells = split_cells(text, ',');
  Words words;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string_view value = value_at(cells, index);
    if (!value.empty()) words.cells = index + 1;
    if (names_game(cells, index)) ++words.games;
    if (is_result(value)) ++words.results;
    if (starts_with_digit(value)) ++words.numbers;
  }
  return words;
}

/// The row inside a record that keeps it whole in one cell, if this record does.
std::optional<std::string> row_in_one_cell(std::string_view text, const Cells& cells,
                                           const Header& header) {
  if (header.outer_cell) {
    const Cells outer = split_cells(text, header.outer_cell->separator);
    const std::size_t index = header.outer_cell->index;
    if (index < outer.size() && holds_whole_row(outer[index])) return unquote(outer[index]);
  }
  for (const std::size_t column : {column::game, column::result}) {
    const std::size_t index = header.columns[column];
    if (!value_at(cells, index).empty() && !holds_whole_row(cells[index])) return std::nullopt;
  }
  const auto cell = std::find_if(cells.begin(), cells.end(), holds_whole_row);
  if (cell == cells.end()) return std::nullopt;
  // An empty cell for each column to its left keeps its values under their headings.
  const std::string inner = unquote(*cell);
  const auto columns_before = static_cast<std::size_t>(cell - cells.begin());
  return std::string(columns_before, likeliest_separator(inner)) + inner;
}

/// A record as ASCII, and its row's cells. They point into the text, so it must not be copied.
struct SplitRecord {
  SplitRecord(std::string_view record, const Header& header)
      : text(record_to_ascii(record)),
        separator(header.separator ? *header.separator : likeliest_separator(text)),
        cells(split_cells(text, separator)),
        inner_row(row_in_one_cell(text, cells, header)) {
    if (!inner_row) return;
    separator = likeliest_separator(*inner_row);
    cells = split_cells(*inner_row, separator);
  }
  SplitRecord(const SplitRecord&) = delete;
  SplitRecord& operator=(const SplitRecord&) = delete;

  std::string text;
  char separator;
  Cells cells;
  std::optional<std::string> inner_row;
};

RoundValues values_in(const Cells& cells, const Columns& columns) {
  RoundValues values;
  for (std::size_t column = 0; column < column_count; ++column)
    values[column] = value_at(cells, columns[column]);
  return values;
}

/// Whether all that the line holds is in columns that someone has added.
bool has_only_added_values(std::string_view text, const Header& header) {
  if (!header.separator) return false;  // With no header, no column is known to be added.
  if (const std::optional<OuterCell> outer = header.outer_cell) {
    const Cells cells = split_cells(text, outer->separator);
    return outer->index < cells.size() && value_at(cells, outer->index).empty();
  }
  const Cells cells = split_cells(text, *header.separator);
  return values_in(cells, header.columns) == RoundValues{};
}

/// Spreadsheets use semicolons in countries where a comma marks decimals. In such a file, 4,000 may
/// well mean 4.
bool has_unclear_comma(const RoundValues& values) {
  for (const std::size_t column : {column::min, column::max, column::attempts, column::score}) {
    std::string_view number = values[column];
    if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
    if (number.ends_with(",000") && number.size() <= 7 && is_grouped(number, ',')) return true;
  }
  return false;
}

Row round_under(const Header& header, const Cells& cells, char separator) {
  if (!header.fault.empty()) return BadRow{"its header cannot be used"};
  const RoundValues values = values_in(cells, header.columns);
  if (separator == ';' && has_unclear_comma(values))
    return BadRow{"a number such as 1,000 may be one or a thousand"};
  const RoundOrFault round = round_from(values);
  if (const auto* bad = std::get_if<BadRow>(&round)) return *bad;
  return SavedRound{std::string(values[column::date]), std::get<Result>(round)};
}

/// Version 1.0 appended with commas in the first header's order, whatever headers came later. So a
/// row that fails under its own header, but is just what 1.0 would write, is read in that order.
std::optional<SavedRound> as_version_1_0_wrote(std::string_view text, const Headers& headers) {
  if (!headers.first || !headers.latest.fault.empty()) return std::nullopt;
  const Cells cells = split_cells(text, ',');
  const Row row = round_under(*headers.first, cells, ',');
  const auto* round = std::get_if<SavedRound>(&row);
  if (round == nullptr || !read_iso_date(round->date)) return std::nullopt;

  const Columns& order = headers.first->columns;
  const std::string_view game = value_at(cells, order[column::game]);
  if (game != "classic" && game != "custom" && game != "memory" && game != "memory-backward")
    return std::nullopt;
  const std::string written = write_row(*round, order, ',');
  const Cells expected = split_cells(written, ',');
  const auto is_same = [](auto left, auto right) { return tidy(unquote(left)) == tidy(right); };
  if (!std::equal(cells.begin(), cells.end(), expected.begin(), expected.end(), is_same))
    return std::nullopt;
  return *round;
}

}  // namespace

Row read_row(std::string_view record, const Headers& headers) {
  const Header& header = headers.latest;
  const SplitRecord split(record, header);
  const std::string& text = split.text;
  const Cells& cells = split.cells;
  Row row = round_under(header, cells, split.separator);
  const bool is_round = std::holds_alternative<SavedRound>(row);
  const bool fits_header = !split.inner_row && are_empty(cells, header.full_width, cells.size());
  if (is_round && fits_header) return row;

  // The line is no round, or there is more on it than its header accounts for.
  const Words words = words_in(text);
  if (words.cells == 0 ||
      (are_empty(cells, 0, header.table_width) && !words.name_game_and_result()))
    return EmptyRow{};
  if (words.fill_two_rows() && words.suggest_round()) {
    if (const auto joined = header_beside_round(text)) return *joined;
    if (!fits_header && words.games + words.results >= 3 && words.numbers >= 3) return two_rows;
  }
  if (is_round) return row;
  if (const auto next_header = header_in(text, record)) return *next_header;
  if (const auto old_round = as_version_1_0_wrote(text, headers)) return *old_round;

  // A formula may have been filled down past the last round, but a pasted round must be named.
  const bool may_hold_round =
      words.name_game_and_result() || (split.inner_row && words.suggest_round());
  if (has_only_added_values(text, header) && !may_hold_round) return EmptyRow{};
  return row;
}

std::string text_of_round(std::string_view record, const Header& header) {
  const SplitRecord split(record, header);
  std::string ours;
  for (const std::size_t index : header.columns)
    if (index < split.cells.size()) ours += split.cells[index];
  return ours;
}

bool looks_like_round(std::string_view record) { return words_in(record).suggest_round(); }

std::string write_row(const SavedRound& round, const Columns& columns, char separator) {
  // Of our values, only a date that a spreadsheet has respelled may need quotes: "Dec 25, 2026".
  const auto values = values_of(as_cell(round.date), round.result);
  std::vector<std::string_view> cells(*std::max_element(columns.begin(), columns.end()) + 1);
  for (std::size_t column = 0; column < column_count; ++column)
    cells[columns[column]] = values[column];
  std::string row;
  for (const std::string_view cell : cells) row += std::string(cell) + separator;
  row.back() = '\n';
  return row;
}

}  // namespace number_guesser
