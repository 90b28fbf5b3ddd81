#include "history/rows.hpp"

#include <algorithm>

#include "history/csv.hpp"
#include "history/round_cells.hpp"
#include "io/numerals.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

/// A record in lower-case ASCII, split at one of the separators.
struct Split {
  Cells cells;
  char separator;

  std::string_view value_at(std::size_t index) const {
    return index < cells.size() ? bare(cells[index]) : std::string_view();
  }
};

std::optional<Header> header_from(const Split& split) {
  const Cells names = split_cells(history_header, ',');
  Header header{{}, split.separator, split.cells.size()};
  for (std::size_t column = 0; column < names.size(); ++column) {
    int found = 0;
    for (std::size_t index = 0; index < split.cells.size(); ++index) {
      if (split.value_at(index) != names[column]) continue;
      header.columns[column] = index;
      ++found;
    }
    if (found == 0) return std::nullopt;
    if (found > 1) header.repeated_name = names[column];
  }
  return header;
}

Row round_in_order(const Split& split, const Columns& order) {
  RoundValues values;
  bool comma_is_unclear = false;
  for (std::size_t column = 0; column < values.size(); ++column) {
    values[column] = split.value_at(order[column]);
    // A sheet separates with semicolons where the comma marks decimals, so 4,000 may well be 4.
    if (split.separator == ';' && values[column].ends_with(",000")) comma_is_unclear = true;
  }
  const HistoryRow row = round_from(values, Comma::groups_thousands);
  const auto* round = std::get_if<Result>(&row);
  if (comma_is_unclear) {
    const HistoryRow other_row = round_from(values, Comma::marks_decimals);
    const auto* other = std::get_if<Result>(&other_row);
    if (other != nullptr && round == nullptr) return *other;
    if (other != nullptr && *other != *round)
      return BadRow{"a number such as 1,000 may be one or a thousand"};
  }
  if (round != nullptr) return *round;
  return std::get<BadRow>(row);
}

/// Whether the row follows `header` but has a bad score, which `order` would take from another
/// cell.
bool would_swap_score(const Split& split, const Columns& header, const Columns& order) {
  const std::size_t score = header[column::score];
  return order[column::result] == header[column::result] && score < split.cells.size() &&
         std::count(order.begin(), order.end(), score) == 0;
}

Row round_under(const Split& split, const Headers& headers) {
  const Columns& latest = headers.latest.columns;
  if (!headers.latest.repeated_name.empty())
    return BadRow{"its header gives two columns the same name"};
  const Row row = round_in_order(split, latest);
  if (std::holds_alternative<Result>(row)) return row;

  // Version 1.0 appended in the first header's order, and a sheet pads such rows with empty cells.
  if (headers.first && headers.first->repeated_name.empty() && headers.first->columns != latest) {
    const Columns& first = headers.first->columns;
    if (!would_swap_score(split, latest, first) || split.value_at(latest[column::score]).empty())
      if (const Row old = round_in_order(split, first); std::holds_alternative<Result>(old))
        return old;
  }
  // Rows pasted from another history, or kept whole in one cell, are still in our own order.
  if (latest != our_order && !would_swap_score(split, latest, our_order))
    if (const Row ours = round_in_order(split, our_order); std::holds_alternative<Result>(ours))
      return ours;
  return row;
}

/// Where a file with no last line end was joined to another, two rows share a line, and the last
/// cell of the one runs into the first cell of the other.
std::optional<Row> joined_rows(const Split& split, const Headers& headers) {
  const std::size_t shared_cell = headers.latest.width - 1;
  if (split.cells.size() < shared_cell + our_order.size()) return std::nullopt;
  constexpr BadRow two_rows{"it holds two rows, with no line end between them"};
  Split second{{split.cells.begin() + static_cast<std::ptrdiff_t>(shared_cell), split.cells.end()},
               split.separator};
  for (const std::string_view name : split_cells(history_header, ','))
    if (split.value_at(shared_cell).ends_with(name)) second.cells.front() = name;

  const bool starts_with_round =
      is_saved_game(split.value_at(headers.latest.columns[column::game]));
  if (!starts_with_round) return std::nullopt;
  if (auto header = header_from(second)) {
    header->row_before = two_rows;
    return *header;
  }
  if (std::holds_alternative<Result>(round_under(second, headers))) return two_rows;
  return std::nullopt;
}

Row row_from(const Split& split, const Headers& headers) {
  if (const auto joined = joined_rows(split, headers)) return *joined;
  const Row row = round_under(split, headers);
  if (std::holds_alternative<Result>(row)) return row;
  if (const auto header = header_from(split)) return *header;
  return row;
}

/// A row need not have its header's separator: version 1.0 appended with commas to any file.
Row row_at_any_separator(std::string_view record, const Headers& headers) {
  auto by_likelihood = separators;
  std::iter_swap(by_likelihood.begin(),
                 std::find(by_likelihood.begin(), by_likelihood.end(), headers.latest.separator));
  Row likeliest = BadRow{"there are too few cells"};
  std::size_t most_cells = 1;
  for (const char separator : by_likelihood) {
    if (record.find(separator) == std::string_view::npos) continue;
    const Split split{split_cells(record, separator), separator};
    const Row row = row_from(split, headers);
    if (!std::holds_alternative<BadRow>(row)) return row;
    if (split.cells.size() > most_cells) likeliest = row;
    most_cells = std::max(most_cells, split.cells.size());
  }
  return likeliest;
}

bool has_comma_between_digits(std::string_view text) {
  for (std::size_t at = 1; at + 1 < text.size(); ++at)
    if (text[at] == ',' && is_digit(text[at - 1]) && is_digit(text[at + 1])) return true;
  return false;
}

/// A sheet that expects another separator keeps our whole row in one cell.
std::optional<Row> row_within_cell(std::string_view record, const Headers& headers) {
  for (const char separator : separators) {
    if (separator == ',' && has_comma_between_digits(record)) continue;  // Or 4,5 would become 4.
    for (const std::string_view cell : split_cells(record, separator)) {
      if (cell.size() < our_order.size() || cell.find('\n') != std::string_view::npos) continue;
      const Row row = row_at_any_separator(unquote(cell), headers);
      if (!std::holds_alternative<BadRow>(row)) return row;
    }
  }
  return std::nullopt;
}

}  // namespace

Row read_row(std::string_view record, const Headers& headers) {
  const std::string text = record_to_ascii(record);
  const Row row = row_at_any_separator(text, headers);
  if (!std::holds_alternative<BadRow>(row)) return row;
  if (text.find_first_not_of(",; \t\n\"") == std::string::npos) return EmptyRow{};
  if (const auto within = row_within_cell(text, headers)) return *within;
  // Look-alikes separate cells only in a line that has no real separator.
  const bool has_separator = text.find_first_of(",;\t") != std::string::npos;
  return has_separator ? row : row_at_any_separator(to_ascii(record), headers);
}

bool looks_like_round(std::string_view record) {
  std::string text = to_ascii(record);
  for (char& character : text)
    if (character == ';' || character == '\t' || character == '"') character = ',';
  bool has_game = false;
  bool has_result = false;
  int numbers = 0;
  for (const std::string_view cell : split_cells(text, ',')) {
    const std::string_view value = bare(cell);
    has_game = has_game || is_saved_game(value);
    has_result = has_result || value == "won" || value == "lost";
    if (!value.empty() && is_digit(value.front())) ++numbers;
  }
  return (has_game && has_result) || ((has_game || has_result) && numbers >= 2);
}

std::string write_row(std::string_view day, const Result& round, const Columns& columns,
                      char separator) {
  const auto values = values_of(day, round);
  const std::size_t last = *std::max_element(columns.begin(), columns.end());
  std::string row;
  for (std::size_t index = 0; index <= last; ++index) {
    for (std::size_t column = 0; column < columns.size(); ++column)
      if (columns[column] == index) row += values[column];
    row += index == last ? '\n' : separator;
  }
  return row;
}

}  // namespace number_guesser
