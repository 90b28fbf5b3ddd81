// Appends to and reads the history file, which is never rewritten.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "number_guesser/rules.hpp"

namespace number_guesser {

/// Why a whole file could not be used, with its path.
struct HistoryError {
  std::string message;
  std::vector<std::string> paths = {};  ///< Those in `message`, for a caller that wraps it.
};

/// Hears of skipped rows: the first few one by one, then a count.
using Warn = std::function<void(std::string_view)>;

/// `chosen`, a UTF-8 path that may start with ~/, or else the usual place.
/// Empty if that needs a home folder and the user has none.
[[nodiscard]] std::filesystem::path history_path(const std::optional<std::string>& chosen);

/// A path as UTF-8 that is safe to print.
[[nodiscard]] std::string display(const std::filesystem::path& file);

/// Streams the rounds in constant memory. A file that does not exist has none.
[[nodiscard]] std::optional<HistoryError> read_history(
    const std::filesystem::path& file, const std::function<void(const Result&)>& on_round,
    const Warn& warn);

/// The most levels cleared under `rules`. A file of no use gives 0 quietly: saving will say why.
[[nodiscard]] Number best_level(const std::filesystem::path& file, MemoryRules rules,
                                const Warn& warn);

/// Adds the row whole or not at all, with the first header's separator and the last header's order.
[[nodiscard]] std::optional<HistoryError> append_to_history(const std::filesystem::path& file,
                                                            std::string_view date,
                                                            const Result& result);

}  // namespace number_guesser
