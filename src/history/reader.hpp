// Reads the history file's rounds, and names the rows that cannot be read.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "history/path.hpp"
#include "history/row.hpp"
#include "os/files.hpp"

namespace number_guesser {

/// Tells the player of something that does not stop the game.
using Warn = std::function<void(std::string_view)>;

using OnRound = std::function<void(const SavedRound&)>;

/// Streams the rounds in constant memory. A file that does not exist has none. Rows that are
/// skipped are warned of: the first few one by one, and then by a count.
[[nodiscard]] std::optional<HistoryError> read_rounds(const std::filesystem::path& file,
                                                      const OnRound& on_round, const Warn& warn);

/// As `read_rounds`, for a file that is open already.
[[nodiscard]] std::optional<HistoryError> read_open_file(os::File& opened,
                                                         const std::filesystem::path& file,
                                                         const OnRound& on_round, const Warn& warn);

/// As `read_rounds`, but it never waits for input: a pipe is refused, and a device, such as
/// /dev/null, has no rounds.
[[nodiscard]] std::optional<HistoryError> read_during_game(const std::filesystem::path& file,
                                                           const OnRound& on_round,
                                                           const Warn& warn);

}  // namespace number_guesser
