#include "history/rows.hpp"

#include <algorithm>

#include "history/columns.hpp"
#include "history/round_cells.hpp"
#include "io/numerals.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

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
  // Our own rows are lower-case ASCII already, and copying each would slow a long history down.
  const bool is_plain = std::none_of(record.begin(), record.end(), [](unsigned char byte) {
    return byte >= 0x80 || (byte >= 'A' && byte <= 'Z');
  });
  const std::string converted = is_plain ? std::string() : record_to_ascii(record);
  const std::string_view text = is_plain ? record : converted;
  const Row row = row_at_any_separator(text, headers);
  if (!std::holds_alternative<BadRow>(row)) return row;
  if (text.find_first_not_of(",; \t\n\"") == std::string::npos) return EmptyRow{};
  if (const auto within = row_within_cell(text, headers)) return *within;
  // Look-alikes separate cells only in a line that has no real separator.
  const bool has_separator = text.find_first_of(",;\t") != std::string::npos;
  return has_separator ? row : row_at_any_separator(to_ascii(record), headers);
}

bool is_round_or_header(std::string_view record, const Headers& headers) {
  const Row row = read_row(record, headers);
  return std::holds_alternative<Result>(row) || std::holds_alternative<Header>(row);
}

std::string ambiguity_of(const Header& header) {
  return "two columns are named '" + std::string(header.repeated_name) + "' (rename one of them)";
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
