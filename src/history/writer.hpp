// Adds rounds to the history file, in whatever shape a spreadsheet has left it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "history/file.hpp"

namespace number_guesser {

/// `terminal::try_append`, or a test's stand-in for a busy or a full disk.
using TryAppend =
    std::function<std::error_code(const std::filesystem::path&, const terminal::TextAfter&)>;

/// It reads the whole file to learn its shape, and again only if someone else has changed it.
class HistoryWriter {
 public:
  explicit HistoryWriter(std::filesystem::path file, TryAppend try_append = terminal::try_append);

  /// Adds the row whole or not at all.
  [[nodiscard]] std::optional<HistoryError> append(std::string_view date, const Result& result);

 private:
  std::error_code look_at_file(terminal::LockWait& wait);
  void keep_shape_after_adding(std::uintmax_t bytes);

  std::filesystem::path file_;
  TryAppend try_append_;
  FileShape shape_;
  std::optional<FileStamp> stamp_of_shape_;  ///< `shape_` holds while the file has this stamp.
};

}  // namespace number_guesser
