// Pure: what one record of the file is. It has one reading, which its header gives, and if that
// fails it is a bad row.
#pragma once

#include "io/dates.hpp"
#include "number_guesser/history_row.hpp"

namespace number_guesser {

/// A sheet that expected another separator keeps each of our rows whole, in one of its own cells.
struct OuterCell {
  char separator;
  std::size_t index;
};

struct Header {
  Columns columns = our_order;
  std::optional<char> separator = {};  ///< In a file with no header, each row shows its own.
  std::optional<OuterCell> outer_cell = {};
  std::size_t table_width = our_order.size();  ///< With added columns, but without a side table.
  std::size_t full_width = our_order.size();   ///< Up to the last heading on the line.
  std::string fault = {};                      ///< Why no row can be read under it, if none can.
  std::optional<BadRow> joined_round = {};     ///< If a round stands on the same line.
};

struct Headers {
  std::optional<Header> first;
  Header latest;

  void add(const Header& header) {
    if (!first) first = header;
    latest = header;
  }
};

struct SavedRound {
  Result result;
  std::optional<Date> day;  ///< Unless a sheet has respelled it.
};

using Row = std::variant<SavedRound, Header, EmptyRow, BadRow>;

[[nodiscard]] Row read_row(std::string_view record, const Headers& headers);

/// Whether a record seems meant as a round and not as a title, even if it cannot be read.
[[nodiscard]] bool looks_like_round(std::string_view record);

/// With its line end.
[[nodiscard]] std::string write_row(std::string_view day, const Result& round,
                                    const Columns& columns, char separator);

}  // namespace number_guesser
