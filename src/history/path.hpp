// The way to the history and its spare files.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "history/error.hpp"

namespace number_guesser {

/// A missing file is normal in the usual place, and likely a slip if --history has chosen it.
enum class PathOrigin { usual, chosen };

/// A history, and the files in which rounds wait while they cannot go into it.
struct HistoryFiles {
  std::filesystem::path history;
  /// New rounds wait in the last. There is none if there is no place for one.
  std::vector<std::filesystem::path> spares = {};
  PathOrigin origin = PathOrigin::usual;
};

/// The game's own folder among the user's data; empty if there is no home folder.
[[nodiscard]] std::filesystem::path own_folder();

/// The spare files are in `folder`, which is the game's own.
[[nodiscard]] HistoryFiles files_of(const std::filesystem::path& history,
                                    const std::filesystem::path& folder);

/// The spare files of other histories, in the order of their names.
[[nodiscard]] std::set<std::filesystem::path> other_spares(const HistoryFiles& files);

/// `chosen`, a UTF-8 path that may start with ~/, or else the usual place.
/// Empty if that needs a home folder and the user has none.
[[nodiscard]] std::filesystem::path history_path(const std::optional<std::string>& chosen);

/// Whether --history names a file that is not there.
[[nodiscard]] bool is_chosen_but_missing(const HistoryFiles& files);

/// Whether the history is not there and could not be created, as on a drive that was unplugged. It
/// may then hold any number of rounds, so it must not be taken for an empty one. Asking creates
/// nothing.
[[nodiscard]] bool is_out_of_reach(const HistoryFiles& files);

/// An error, if the way to `file` leads through links to a folder that is gone, as on a drive
/// that was unplugged. The system's own words for that are "No such file" or even "File exists".
[[nodiscard]] std::optional<HistoryError> check_links(std::string_view doing,
                                                      const std::filesystem::path& file);

/// Folders that it creates under the data home are the user's alone, as the XDG specification asks.
[[nodiscard]] std::error_code create_folders(const std::filesystem::path& folder);

}  // namespace number_guesser
