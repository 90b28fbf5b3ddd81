// Pure: whole numbers as spreadsheets save them.
#pragma once

#include <optional>
#include <string_view>

#include "number_guesser/rules.hpp"

namespace number_guesser {

/// Reads "4", "4.0", "4,00", "8,00e+01", "1 000" and "1.000,00" from a tidied cell.
/// "1.000" may be one or a thousand, so it is refused.
[[nodiscard]] std::optional<Number> read_sheet_number(std::string_view cell);

}  // namespace number_guesser
