#include "history/header.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "history/csv.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

/// Deals with each of our names that the header lacks. If no column has moved, the heading in that
/// name's usual place is taken to be the same column, renamed.
void account_for_missing_names(Header& header, const Cells& cells, const Cells& as_spelt) {
  const Cells names = split_cells(history_header, ',');
  const bool has_added_columns = !are_empty(cells, column_count, cells.size());
  for (std::size_t column = 0; column < column_count && header.fault.empty(); ++column) {
    if (header.names_found[column]) continue;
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

Header as_header(std::string_view text, std::string_view as_spelt, char separator) {
  const Cells names = split_cells(history_header, ',');
  const Cells cells = split_cells(text, separator);
  Header header{.separator = separator};
  std::size_t index = 0;
  for (; index < cells.size(); ++index) {
    const std::string_view heading = bare(cells[index]);
    // What follows an empty heading is a table of the user's own.
    if (header.names_found.all() && heading.empty()) break;
    for (std::size_t column = 0; column < column_count; ++column) {
      if (heading != names[column]) continue;
      if (header.names_found[column])
        header.fault =
            "two columns are named '" + std::string(heading) + "' (rename the one you added)";
      header.names_found[column] = true;
      header.columns[column] = index;
    }
  }
  header.table_width = std::max(index, column_count);
  header.full_width = cells.size();
  while (header.full_width > index && bare(cells[header.full_width - 1]).empty())
    --header.full_width;

  account_for_missing_names(header, cells, split_cells(as_spelt, separator));
  return header;
}

}  // namespace

std::optional<Header> header_in(std::string_view text, std::string_view as_spelt) {
  // Each separator is tried, and the one that finds the most names is taken.
  Header best;
  const auto consider = [&best](const Header& header) {
    if (header.names_found.count() > best.names_found.count()) best = header;
  };
  for (const char separator : separators) consider(as_header(text, as_spelt, separator));
  for (const char separator : separators) {
    const Cells cells = split_cells(text, separator);
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (!holds_whole_row(cells[index])) continue;
      const std::string inner = unquote(cells[index]);
      Header header = as_header(inner, inner, likeliest_separator(inner));
      header.outer_cell = OuterCell{separator, index};
      consider(header);
    }
  }
  if (best.names_found.count() <= column_count / 2) return std::nullopt;
  return best;
}

bool could_be_header(std::string_view record) {
  // With five of our eight names, a header has at least one of any four.
  constexpr std::array<std::string_view, 4> names{"game", "difficulty", "attempts", "result"};
  const std::string text = to_ascii(record);
  return std::any_of(names.begin(), names.end(), [&text](std::string_view name) {
    return text.find(name) != std::string::npos;
  });
}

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

bool holds_whole_row(std::string_view cell) {
  if (cell.size() < column_count || cell.find('\n') != std::string_view::npos) return false;
  const std::string inner = unquote(cell);
  return split_cells(inner, likeliest_separator(inner)).size() >= column_count;
}

}  // namespace number_guesser
