// Pure: the header lines of the file, which say where each of our values stands.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "history/round.hpp"

namespace number_guesser {

/// The position of each of our columns in a line.
using Columns = std::array<std::size_t, column_count>;
inline constexpr Columns our_order{0, 1, 2, 3, 4, 5, 6, 7};

/// A sheet that expected another separator keeps each of our rows whole, in one of its own cells.
struct OuterCell {
  char separator;
  std::size_t index;
};

struct Header {
  Columns columns = our_order;
  std::bitset<column_count> names_found = {};  ///< Which of our eight names it has.
  std::optional<char> separator = {};  ///< In a file with no header, each row shows its own.
  std::optional<OuterCell> outer_cell = {};
  std::size_t table_width = column_count;  ///< With added columns, but without a side table.
  std::size_t full_width = column_count;   ///< Up to the last heading on the line.
  std::string fault = {};                  ///< Why no row can be read under it, if none can.
  std::string renaming = {};  ///< Which heading stands for a missing name, if that is in doubt.
  std::optional<BadRow> joined_round = {};  ///< If a round stands on the same line.
};

struct Headers {
  std::optional<Header> first;
  Header latest;

  void add(const Header& header) {
    if (!first) first = header;
    latest = header;
  }
};

inline constexpr BadRow two_rows{"it holds two rows, with no line end between them"};

/// A line with most of our names is a header. They are looked for in `text`, which is in lower
/// case. `as_spelt` is the same line as the user wrote it, for quoting a heading in a warning.
[[nodiscard]] std::optional<Header> header_in(std::string_view text, std::string_view as_spelt);

/// A quick test that every header passes, and few other records.
[[nodiscard]] bool could_be_header(std::string_view record);

/// For a header that was joined to a round: of "...,won,4date,game,...", it reads "date,game,...".
[[nodiscard]] std::optional<Header> header_beside_round(std::string_view text);

/// Whether one cell has a whole row or header in it. One of several lines is a note instead.
[[nodiscard]] bool holds_whole_row(std::string_view cell);

}  // namespace number_guesser
