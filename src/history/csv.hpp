// Pure: the cells and quotes of CSV text (RFC 4180), with no knowledge of rounds.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace number_guesser {

inline constexpr std::array separators{',', ';', '\t'};

/// Each as it stands in the file, with its quotes and spaces.
using Cells = std::vector<std::string_view>;

/// Quotes shield separators. One that never closes, or an inch mark, is an ordinary character.
[[nodiscard]] Cells split_cells(std::string_view record, char separator);

/// The text inside a quoted cell; any other cell as it is.
[[nodiscard]] std::string unquote(std::string_view cell);

/// Without spaces and quotes at either end. None of our values holds a quote of its own.
[[nodiscard]] std::string_view bare(std::string_view cell);

/// As `to_ascii`, but a look-alike such as a full-width comma never becomes a separator or a quote.
[[nodiscard]] std::string record_to_ascii(std::string_view record);

/// Where a line leaves a quoted cell. It is `broken` if text follows the closing quote.
enum class Quoting { closed, open, broken };

/// `before` is `open` if the line continues a quoted cell.
[[nodiscard]] Quoting quoting_after(std::string_view line, Quoting before);

}  // namespace number_guesser
