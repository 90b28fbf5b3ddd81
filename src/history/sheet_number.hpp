// Pure: whole numbers as spreadsheets save them.
#pragma once

#include "number_guesser/rules.hpp"

namespace number_guesser {

/// What the comma does in "4,000", the one spelling where it could do either.
enum class Comma { groups_thousands, marks_decimals };

/// Reads 4, 4.0, 4,00, 8,00e+01, 1 000 and 1.000,00 from a tidied cell.
/// 1.000 may be one or a thousand, so it is refused.
[[nodiscard]] std::optional<Number> read_sheet_number(std::string_view cell, Comma comma);

}  // namespace number_guesser
