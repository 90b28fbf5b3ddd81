// Pure: which cell of a record holds what.
#pragma once

#include "history/csv.hpp"
#include "history/rows.hpp"

namespace number_guesser {

/// A record in lower-case ASCII, split at one of the separators.
struct Split {
  Cells cells;
  char separator;

  std::string_view value_at(std::size_t index) const {
    return index < cells.size() ? bare(cells[index]) : std::string_view();
  }
};

/// The latest header governs, but a row that does not fit it is tried in other known orders.
[[nodiscard]] Row row_from(const Split& split, const Headers& headers);

}  // namespace number_guesser
