// Pure: what one CSV record is, given the headers above it.
#pragma once

#include "number_guesser/history_row.hpp"

namespace number_guesser {

struct Header {
  Columns columns = our_order;
  char separator = ',';
  std::size_t width = our_order.size();   ///< With the columns that people have added.
  std::string_view repeated_name = {};    ///< One of our names, if two columns have it.
  std::optional<BadRow> row_before = {};  ///< On the same line, where two files were joined.
};

struct Headers {
  std::optional<Header> first;
  Header latest;

  void add(const Header& header) {
    if (!first) first = header;
    latest = header;
  }
};

using Row = std::variant<Result, Header, EmptyRow, BadRow>;

[[nodiscard]] Row read_row(std::string_view record, const Headers& headers);

[[nodiscard]] bool is_round_or_header(std::string_view record, const Headers& headers);

/// "two columns are named 'score' (rename one of them)".
[[nodiscard]] std::string ambiguity_of(const Header& header);

/// Whether a record that cannot be read seems meant as a round, and not as a title.
[[nodiscard]] bool looks_like_round(std::string_view record);

/// With its line end.
[[nodiscard]] std::string write_row(std::string_view day, const Result& round,
                                    const Columns& columns, char separator);

}  // namespace number_guesser
