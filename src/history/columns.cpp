#include "history/columns.hpp"

#include <algorithm>

#include "history/round_cells.hpp"

namespace number_guesser {
namespace {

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

/// Whether `order` would hide a bad score under `header` by taking some other cell for it.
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

}  // namespace

Row row_from(const Split& split, const Headers& headers) {
  if (const auto joined = joined_rows(split, headers)) return *joined;
  const Row row = round_under(split, headers);
  if (std::holds_alternative<Result>(row)) return row;
  if (const auto header = header_from(split)) return *header;
  return row;
}

}  // namespace number_guesser
