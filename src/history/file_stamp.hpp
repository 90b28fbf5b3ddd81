// Comparing two stamps shows whether a file has changed, without reading it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <system_error>

namespace number_guesser {

struct FileStamp {
  std::uintmax_t size = 0;
  std::filesystem::file_time_type changed = {};
  std::error_code error = {};  ///< Why the file could not be looked at.
};

/// False if either stamp has an error, because that shows nothing.
[[nodiscard]] inline bool shows_no_change(const FileStamp& before, const FileStamp& after) {
  if (before.error || after.error) return false;
  return before.size == after.size && before.changed == after.changed;
}

/// An empty file has the same stamp as one that is missing, or is no regular file.
[[nodiscard]] inline FileStamp stamp_of(const std::filesystem::path& file) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (!fs::status_known(status)) return {.error = error};
  if (!fs::is_regular_file(status)) return {};

  const std::uintmax_t size = fs::file_size(file, error);
  if (error || size == 0) return {.error = error};
  const fs::file_time_type changed = fs::last_write_time(file, error);
  return {.size = size, .changed = changed, .error = error};
}

}  // namespace number_guesser
