// What the history asks of the operating system beyond the released header.
#pragma once

#include <cstdio>
#include <functional>

#include "number_guesser/terminal.hpp"

namespace number_guesser::terminal {

inline constexpr std::chrono::seconds longest_wait_for_lock{2};

inline std::filesystem::path path_from(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

/// The folder that an environment variable names; empty unless it is absolute.
inline std::filesystem::path folder_in(const char* variable) {
  const std::filesystem::path folder = path_from(environment(variable));
  return folder.is_absolute() ? folder : "";
}

/// Empty if there is none.
[[nodiscard]] std::filesystem::path home_folder();

/// As `std::fopen`, which cannot take every name on Windows.
[[nodiscard]] std::FILE* open_to_read(const std::filesystem::path& file);

struct FileEnd {
  std::uintmax_t size = 0;
  char last_byte = '\n';  ///< An empty file counts as ending in a line end.
};

/// Locks the file, then adds all of the text or none. Gives `std::errc::timed_out` if someone else
/// keeps it locked; where the file system has no locks, it appends without.
[[nodiscard]] std::error_code append(const std::filesystem::path& file,
                                     const std::function<std::string(FileEnd)>& text_after);

}  // namespace number_guesser::terminal
