// Pure: one line of the history file, written and read.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "number_guesser/rules.hpp"

namespace number_guesser {

inline constexpr std::string_view history_header =
    "date,game,difficulty,min,max,attempts,result,score";

/// The position of each of our columns in a line.
using Columns = std::array<std::size_t, 8>;
inline constexpr Columns our_order{0, 1, 2, 3, 4, 5, 6, 7};

/// With its line end. A round that was quit is written as lost. No two columns share a position.
[[nodiscard]] std::string format_row(std::string_view day, const Result& round,
                                     const Columns& columns);

struct HeaderRow {};
struct EmptyRow {};
struct BadRow {
  std::string_view cause;
};
using HistoryRow = std::variant<Result, HeaderRow, EmptyRow, BadRow>;

/// Reads lines as the game writes them and as spreadsheets save them back.
class RowParser {
 public:
  /// Headers set the order of the columns for the lines after them.
  [[nodiscard]] HistoryRow parse(std::string_view line);

  /// The order that the file starts in.
  Columns first_order() const { return first_order_.value_or(our_order); }

 private:
  struct Seen;  ///< The headers so far.

  std::optional<Columns> first_order_;
  std::shared_ptr<const Seen> seen_;
};

}  // namespace number_guesser
