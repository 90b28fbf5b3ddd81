#include "history/row.hpp"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "history/csv.hpp"
#include "history/round.hpp"
#include "io/numerals.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

constexpr BadRow two_rows{"it holds two rows, with no line end between them"};

std::string_view value_at(const Cells& cells, std::size_t index) {
  return index < cells.size() ? bare(cells[index]) : std::string_view();
}

bool are_empty(const Cells& cells, std::size_t from, std::size_t to) {
  for (std::size_t index = from; index < to; ++index)
    if (!value_at(cells, index).empty()) return false;
  return true;
}

/// A cell of several lines is a note, whatever it holds.
bool holds_whole_row(std::string_view cell) {
  if (cell.size() < column_count || cell.find('\n') != std::string_view::npos) return false;
  const std::string inner = unquote(cell);
  return split_cells(inner, likeliest_separator(inner)).size() >= column_count;
}

/// A rough count of the values on a line, whatever columns they are in. It is used to choose a
/// warning, and never to count a round.
struct Words {
  std::size_t cells = 0;  ///< Up to the last that is not empty.
  int games = 0;
  int results = 0;
  int numbers = 0;

  bool suggest_round() const {
    return games + results > 0 && games + results + numbers >= 3 && numbers > 0;
  }
  /// Where there is no line end between two rows, they share a cell.
  bool fill_two_rows() const { return cells >= 2 * column_count - 1; }
};

Words words_in(std::string_view record) {
  std::string text = to_ascii(record);
  std::erase(text, '"');
  for (const char separator : separators) std::replace(text.begin(), text.end(), separator, ',');
  const Cells cells = split_cells(text, ',');
  Words words;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string_view value = bare(cells[index]);
    if (!value.empty()) words.cells = index + 1;
    if (is_saved_game(value)) ++words.games;
    if (value == "won" || value == "lost") ++words.results;
    if (!value.empty() && is_digit(value.front())) ++words.numbers;
  }
  return words;
}

// Headers

/// A header, and which of our eight names it has.
struct Headings {
  Header header;
  std::bitset<column_count> found;
};

/// Deals with each of our names that the header lacks. If no column has moved, the heading in that
/// name's usual place is taken to be the same column, renamed.
void account_for_missing_names(Headings& headings, const Cells& cells, const Cells& as_spelt) {
  const Cells names = split_cells(history_header, ',');
  Header& header = headings.header;
  const bool has_added_columns = !are_empty(cells, column_count, cells.size());
  for (std::size_t column = 0; column < column_count && header.fault.empty(); ++column) {
    if (headings.found[column]) continue;
    const std::string name = "'" + std::string(names[column]) + "'";
    if (header.columns != our_order) {
      header.fault = "no column is named " + name + " (restore its heading)";
    } else if (has_added_columns) {
      // The heading might belong to one of the user's own columns, so the user is told.
      header.renaming += header.renaming.empty() ? "the heading '" : ", and '";
      header.renaming += printable(value_at(as_spelt, column)) + "' is read as " + name;
    }
  }
}

/// Our names are looked for in `text`, which is in lower case. `as_spelt` is the same line as the
/// user wrote it, and serves only to quote a heading in a warning.
Headings headings_in(std::string_view text, std::string_view as_spelt, char separator) {
  const Cells names = split_cells(history_header, ',');
  const Cells cells = split_cells(text, separator);
  Header header{.separator = separator};
  std::bitset<column_count> found;
  std::size_t index = 0;
  for (; index < cells.size(); ++index) {
    const std::string_view heading = bare(cells[index]);
    if (found.all() && heading.empty()) break;  // What follows is a table of the user's own.
    for (std::size_t column = 0; column < column_count; ++column) {
      if (heading != names[column]) continue;
      if (found[column])
        header.fault = "two columns are named '" + std::string(heading) + "' (rename one of them)";
      found[column] = true;
      header.columns[column] = index;
    }
  }
  header.table_width = std::max(index, column_count);
  header.full_width = cells.size();
  while (header.full_width > index && bare(cells[header.full_width - 1]).empty())
    --header.full_width;

  Headings headings{header, found};
  account_for_missing_names(headings, cells, split_cells(as_spelt, separator));
  return headings;
}

/// A line with most of our names is a header. Each separator is tried, and the one that finds the
/// most names is taken.
std::optional<Header> header_in(std::string_view text, std::string_view as_spelt) {
  Headings best;
  const auto consider = [&best](const Headings& headings) {
    if (headings.found.count() > best.found.count()) best = headings;
  };
  for (const char separator : separators) consider(headings_in(text, as_spelt, separator));
  for (const char separator : separators) {
    const Cells cells = split_cells(text, separator);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (!holds_whole_row(cells[index])) continue;
      const std::string inner = unquote(cells[index]);
      Headings headings = headings_in(inner, inner, likeliest_separator(inner));
      headings.header.outer_cell = OuterCell{separator, index};
      consider(headings);
    }
  }
  if (best.found.count() <= column_count / 2) return std::nullopt;
  return best.header;
}

/// For a header that was joined to a round: of "...,won,4date,game,...", it reads "date,game,...".
std::optional<Header> header_beside_round(std::string_view text) {
  std::size_t start = text.size();
  for (const std::string_view name : split_cells(history_header, ','))
    for (const char ending : {',', ';', '\t', '"'})
      start = std::min(start, text.find(std::string(name) + ending));
  std::optional<Header> header = header_in(text.substr(start), text.substr(start));
  if (!header) return std::nullopt;
  header->joined_round = two_rows;
  header->renaming.clear();  // Or the round's values would be quoted as headings.
  return header;
}

// Rounds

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

RoundValues values_in(const Cells& cells, const Columns& columns) {
  RoundValues values;
  for (std::size_t column = 0; column < column_count; ++column)
    values[column] = value_at(cells, columns[column]);
  return values;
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
  return SavedRound{std::get<Result>(round), read_iso_date(values[column::date])};
}

/// Version 1.0 appended with commas in the first header's order, whatever headers came later. So a
/// row that fails under its own header, but is just what 1.0 would write, is read in that order.
std::optional<SavedRound> as_version_1_0_wrote(std::string_view text, const Headers& headers) {
  if (!headers.first || !headers.latest.fault.empty()) return std::nullopt;
  const Cells cells = split_cells(text, ',');
  const Row row = round_under(*headers.first, cells, ',');
  const auto* round = std::get_if<SavedRound>(&row);
  if (round == nullptr || !round->day) return std::nullopt;

  const Columns& order = headers.first->columns;
  const std::string_view game = value_at(cells, order[column::game]);
  if (game != "classic" && game != "custom" && !game.starts_with("memory")) return std::nullopt;
  const std::string written = write_row(iso_date(*round->day), round->result, order, ',');
  const Cells expected = split_cells(written, ',');
  const auto is_same = [](auto left, auto right) { return tidy(unquote(left)) == tidy(right); };
  if (!std::equal(cells.begin(), cells.end(), expected.begin(), expected.end(), is_same))
    return std::nullopt;
  return *round;
}

}  // namespace

Row read_row(std::string_view record, const Headers& headers) {
  const std::string text = record_to_ascii(record);
  const Header& header = headers.latest;
  char separator = header.separator ? *header.separator : likeliest_separator(text);
  Cells cells = split_cells(text, separator);
  const std::optional<std::string> inner = row_in_one_cell(text, cells, header);
  if (inner) {
    separator = likeliest_separator(*inner);
    cells = split_cells(*inner, separator);
  }
  Row row = round_under(header, cells, separator);
  const bool is_round = std::holds_alternative<SavedRound>(row);
  const bool fits_header = !inner && are_empty(cells, header.full_width, cells.size());
  if (is_round && fits_header) return row;

  // The line is no round, or there is more on it than its header accounts for.
  const Words words = words_in(text);
  const bool has_round_words = words.games > 0 && words.results > 0;
  if (words.cells == 0 || (are_empty(cells, 0, header.table_width) && !has_round_words))
    return EmptyRow{};
  if (words.fill_two_rows() && words.suggest_round()) {
    if (const auto joined = header_beside_round(text)) return *joined;
    if (!fits_header && words.games + words.results >= 3 && words.numbers >= 3) return two_rows;
  }
  if (is_round) return row;
  if (const auto next_header = header_in(text, record)) return *next_header;
  if (const auto old_round = as_version_1_0_wrote(text, headers)) return *old_round;
  return row;
}

bool looks_like_round(std::string_view record) { return words_in(record).suggest_round(); }

std::string write_row(std::string_view day, const Result& round, const Columns& columns,
                      char separator) {
  const auto values = values_of(day, round);
  std::vector<std::string_view> cells(*std::max_element(columns.begin(), columns.end()) + 1);
  for (std::size_t column = 0; column < column_count; ++column)
    cells[columns[column]] = values[column];
  std::string row;
  for (const std::string_view cell : cells) row += std::string(cell) + separator;
  row.back() = '\n';
  return row;
}

}  // namespace number_guesser
