// Pure: a round as the eight values that the file keeps, and back.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "number_guesser/history_row.hpp"

namespace number_guesser {

/// Tidied, and in the order of `history_header`.
using RoundValues = std::array<std::string_view, our_order.size()>;

/// Where each value stands in `RoundValues` and in `Columns`.
namespace column {
enum Place : std::size_t { date, game, difficulty, min, max, attempts, result, score };
}  // namespace column

/// What `round` is saved as, in the order of `history_header`.
[[nodiscard]] std::array<std::string, our_order.size()> values_of(std::string_view day,
                                                                  const Result& round);

/// A `Result`, or the `BadRow` that says why these values cannot be a round.
[[nodiscard]] HistoryRow round_from(const RoundValues& row);

/// Whether the `game` column can hold `value`.
[[nodiscard]] bool is_saved_game(std::string_view value);

}  // namespace number_guesser
