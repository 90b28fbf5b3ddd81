// The way to the history file, and the words for what blocks it.
// `history_path` and `display` are declared in the released header.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "number_guesser/history.hpp"

namespace number_guesser {

/// An error, if the way to `file` leads through a link to a folder that is gone, as on a drive
/// that was unplugged. The system's own words for that are "No such file" or even "File exists".
[[nodiscard]] std::optional<HistoryError> check_links(std::string_view doing,
                                                      const std::filesystem::path& file);

/// Folders that it creates under the data home are the user's alone, as the XDG specification asks.
[[nodiscard]] std::error_code create_folders(const std::filesystem::path& folder);

/// "cannot read FILE: CAUSE."
[[nodiscard]] HistoryError cannot(std::string_view doing, const std::filesystem::path& file,
                                  const std::string& cause);

/// With no full stop, which some systems add and others do not.
[[nodiscard]] std::string cause_of(std::error_code error);

}  // namespace number_guesser
