// Pure: a round as the eight values that the file keeps, and back.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "number_guesser/rules.hpp"

namespace number_guesser {

inline constexpr std::string_view history_header =
    "date,game,difficulty,min,max,attempts,result,score";
inline constexpr std::size_t column_count = 8;

/// Tidied, and in the order of `history_header`.
using RoundValues = std::array<std::string_view, column_count>;

/// Where each value stands in `RoundValues` and in `Columns`.
namespace column {
enum Place : std::size_t { date, game, difficulty, min, max, attempts, result, score };
}  // namespace column

/// What `round` is saved as, in the order of `history_header`. One that was quit is saved as lost.
[[nodiscard]] std::array<std::string, column_count> values_of(std::string_view day,
                                                              const Result& round);

/// Why some values cannot be a round.
struct BadRow {
  std::string_view cause;
};
using RoundOrFault = std::variant<Result, BadRow>;

[[nodiscard]] RoundOrFault round_from(const RoundValues& row);

/// Why `round` must not be written, if it could not be read back.
[[nodiscard]] std::optional<BadRow> fault_in_saving(std::string_view day, const Result& round);

/// Whether `name` starts one of the six games that come with the program.
[[nodiscard]] bool is_built_in_game(std::string_view name);

/// Whether one of those games writes `value` in the `game` column.
[[nodiscard]] bool is_built_in_value(std::string_view value);

/// Whether the rounds of an added game can be saved under `name`.
[[nodiscard]] bool could_name_added_game(std::string_view name);

}  // namespace number_guesser
