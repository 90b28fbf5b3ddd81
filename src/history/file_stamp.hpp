// Comparing two stamps shows whether a file has changed, without reading it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <system_error>

namespace number_guesser {

struct FileStamp {
  std::uintmax_t size = 0;
  std::filesystem::file_time_type changed;

  bool operator==(const FileStamp&) const = default;
};

/// An empty file has the same stamp as one that is missing.
[[nodiscard]] inline FileStamp stamp_of(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error || size == 0) return {};
  return {size, std::filesystem::last_write_time(file, error)};
}

}  // namespace number_guesser
