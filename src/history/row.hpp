// Pure: what one record of the file is: a round, a header, an empty row or a bad one.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "history/header.hpp"

namespace number_guesser {

struct SavedRound {
  std::string date;  ///< As it is spelt, which a spreadsheet may have changed.
  Result result;
};

struct EmptyRow {};

using Row = std::variant<SavedRound, Header, EmptyRow, BadRow>;

/// The first of these readings that fits is taken:
/// 1. A round under the latest header, with nothing  2026-12-25,classic,,1,80,,won,4
///    beyond its last heading.
/// 2. Empty, but for a table to the right.           ,,,,,,,,,total,12
/// 3. Two lines in one: a header, or a bad row.      ...,won,4date,game,difficulty,...
/// 4. A round with more beside it, or in one cell.   "2026-12-25,classic,,1,80,,won,4";ann
/// 5. A header, with five or more of our names.      day;game;level;min;max;attempts;result;score
/// 6. A round just as 1.0 appended it, in the order  2026-12-25,classic,,1,80,,won,4
///    of the first header.                           (below ...,result,age,score)
/// 7. Empty, but for added columns with no round.    ,,,,,,,,0
/// Anything else is a bad row, with the cause that kept it from being a round.
[[nodiscard]] Row read_row(std::string_view record, const Headers& headers);

/// What stands in our eight columns of a record that holds a round, in lower case and run together.
[[nodiscard]] std::string text_of_round(std::string_view record, const Header& header);

/// Whether a record seems meant as a round and not as a title, even if it cannot be read.
[[nodiscard]] bool looks_like_round(std::string_view record);

/// With its line end.
[[nodiscard]] std::string write_row(const SavedRound& round, const Columns& columns,
                                    char separator);

}  // namespace number_guesser
