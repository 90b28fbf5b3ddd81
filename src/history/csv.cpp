#include "history/csv.hpp"

#include <algorithm>

#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_separator(char character) {
  return std::count(separators.begin(), separators.end(), character) > 0;
}

/// The first quote at or after `from` that is not one of a doubled pair.
std::size_t closing_quote(std::string_view text, std::size_t from) {
  std::size_t at = text.find('"', from);
  while (at != nowhere && text.substr(at, 2) == "\"\"") at = text.find('"', at + 2);
  return at;
}

bool begins_cell(std::string_view line, std::size_t at) {
  while (at > 0 && line[at - 1] == ' ') --at;
  return at == 0 || is_separator(line[at - 1]);
}

bool ends_cell(std::string_view line, std::size_t at) {
  const std::size_t next = line.find_first_not_of(' ', at + 1);
  return next == nowhere || is_separator(line[next]);
}

}  // namespace

Cells split_cells(std::string_view record, char separator) {
  Cells cells;
  cells.reserve(8);
  std::size_t start = 0;
  for (std::size_t at = 0; at < record.size(); ++at) {
    if (record[at] == separator) {
      cells.push_back(record.substr(start, at - start));
      start = at + 1;
    } else if (record[at] == '"' &&
               (at == start || record[at - 1] == ' ' || record[at - 1] == '\t')) {
      const std::size_t closing = closing_quote(record, at + 1);
      if (closing != nowhere) at = closing;
    }
  }
  cells.push_back(record.substr(start));
  return cells;
}

std::string unquote(std::string_view cell) {
  cell = trim(cell, [](char c) { return c == ' '; });
  if (!cell.starts_with('"') || closing_quote(cell, 1) != cell.size() - 1) return std::string(cell);
  std::string text;
  for (std::size_t at = 1; at + 1 < cell.size(); ++at) {
    text += cell[at];
    if (cell[at] == '"') ++at;  // The second of a doubled pair.
  }
  return text;
}

std::string value_of(std::string_view cell) {
  std::string value = to_ascii(cell);
  const auto bare =
      trim(value, [](char c) { return c == '"' || c == ' ' || c == '\t' || c == '\n'; });
  if (bare.size() < value.size()) value = std::string(bare);
  return value;
}

Quoting quoting_after(std::string_view line, Quoting before) {
  bool inside = before == Quoting::open;
  std::size_t from = 0;
  while (true) {
    const std::size_t quote = inside ? closing_quote(line, from) : line.find('"', from);
    if (quote == nowhere) return inside ? Quoting::open : Quoting::closed;
    if (inside && !ends_cell(line, quote)) return Quoting::broken;
    inside = !inside && begins_cell(line, quote);
    from = quote + 1;
  }
}

}  // namespace number_guesser
