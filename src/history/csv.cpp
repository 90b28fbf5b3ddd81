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

/// Where the first cell of `text` ends.
std::size_t unquoted_separator(std::string_view text, char separator) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == separator) return at;
    const bool opens = text[at] == '"' && (at == 0 || text[at - 1] == ' ' || text[at - 1] == '\t');
    const std::size_t closing = opens ? closing_quote(text, at + 1) : nowhere;
    if (closing != nowhere) at = closing;
  }
  return nowhere;
}

}  // namespace

Cells split_cells(std::string_view record, char separator) {
  const bool has_quotes = record.find('"') != nowhere;
  Cells cells;
  cells.reserve(8);
  while (true) {
    const std::size_t end =
        has_quotes ? unquoted_separator(record, separator) : record.find(separator);
    cells.push_back(record.substr(0, end));
    if (end == nowhere) return cells;
    record.remove_prefix(end + 1);
  }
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

std::string_view bare(std::string_view cell) {
  return trim(cell, [](char c) { return c == '"' || c == ' ' || c == '\t' || c == '\n'; });
}

std::string record_to_ascii(std::string_view record) {
  std::string ascii = to_ascii(record);
  if (ascii.size() == record.size()) return ascii;  // A look-alike would have shortened it.
  ascii.clear();
  while (true) {
    const std::size_t mark = record.find_first_of(",;\"");
    for (const char character : to_ascii(record.substr(0, mark)))
      ascii += character == ',' || character == ';' || character == '"' ? '*' : character;
    if (mark == nowhere) return ascii;
    ascii += record[mark];
    record.remove_prefix(mark + 1);
  }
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
