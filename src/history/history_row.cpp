// For programs that use the library: rows one line at a time.
#include "number_guesser/history_row.hpp"

#include <algorithm>

#include "history/rows.hpp"
#include "io/require.hpp"

namespace number_guesser {

std::string format_row(std::string_view day, const Result& round, const Columns& columns) {
  for (const std::size_t position : columns) {
    require(position < 65'536, "a column's position must be below 65,536");
    require(std::count(columns.begin(), columns.end(), position) == 1,
            "two columns cannot share a position");
  }
  return write_row(day, round, columns, ',');
}

HistoryRow RowParser::parse(std::string_view line) {
  const Headers headers{Header{first_order()},
                        Header{.columns = latest_order_, .repeated_name = repeated_name_}};
  const Row row = read_row(line, headers);
  if (const auto* round = std::get_if<Result>(&row)) {
    first_order_ = first_order();
    return *round;
  }
  if (const auto* header = std::get_if<Header>(&row)) {
    first_order_ = first_order_.value_or(header->columns);
    latest_order_ = header->columns;
    repeated_name_ = header->repeated_name;
    if (header->row_before) return *header->row_before;
    return HeaderRow{};
  }
  if (const auto* bad = std::get_if<BadRow>(&row)) return *bad;
  return EmptyRow{};
}

}  // namespace number_guesser
