// Where a user's files are. Each system has its own answers, in folders_posix.cpp and
// folders_windows.cpp.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace number_guesser::os {

[[nodiscard]] inline std::filesystem::path path_from(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

/// Empty if there is none.
[[nodiscard]] std::filesystem::path home_folder();

/// Where this user's programs keep their data; empty if there is no such place.
[[nodiscard]] std::filesystem::path data_folder();

/// Whether this user may add to `folder`. Asking changes nothing.
[[nodiscard]] bool may_write_to(const std::filesystem::path& folder);

/// One absolute spelling for the ways to name `file`. It is the same whether or not the file is
/// there.
[[nodiscard]] std::filesystem::path one_spelling_of(const std::filesystem::path& file);

}  // namespace number_guesser::os
