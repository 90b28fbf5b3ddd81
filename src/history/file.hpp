// The history file: reading its rounds, and adding one in whatever shape a sheet has left it.
#pragma once

#include "history/row.hpp"
#include "io/files.hpp"
#include "number_guesser/history.hpp"

namespace number_guesser {

/// As `read_history`, with the day of each round. Every round is counted or named.
[[nodiscard]] std::optional<HistoryError> read_rounds(
    const std::filesystem::path& file, const std::function<void(const SavedRound&)>& on_round,
    const Warn& warn);

/// As `read_rounds`, but it never waits for input: a pipe is refused, and a device, such as
/// /dev/null, has no rounds.
[[nodiscard]] std::optional<HistoryError> read_during_game(
    const std::filesystem::path& file, const std::function<void(const SavedRound&)>& on_round,
    const Warn& warn);

/// The fault, if the way to `file` leads through a link to a folder that is gone, as on a drive
/// that was unplugged. The system's own words for that are "No such file" or even "File exists".
[[nodiscard]] std::optional<std::string> broken_link_to(const std::filesystem::path& file);

/// Those under the data home are the user's alone, as the XDG specification asks.
[[nodiscard]] std::error_code create_folders(const std::filesystem::path& folder);

/// Differs once a file has been changed, which saves reading it to find out.
struct FileStamp {
  std::uintmax_t size = 0;
  std::filesystem::file_time_type changed;

  bool operator==(const FileStamp&) const = default;
};

[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& file);

/// Adds rounds to one file. It reads the whole file to learn its headers, and again only if someone
/// else has changed it since the last append.
class HistoryWriter {
 public:
  explicit HistoryWriter(std::filesystem::path file) : file_(std::move(file)) {}

  /// As `append_to_history`.
  [[nodiscard]] std::optional<HistoryError> append(std::string_view date, const Result& result);

 private:
  /// Gives the fault, if the file is of no use.
  std::optional<std::string> read_headers(const terminal::LockWait& wait);

  std::filesystem::path file_;
  Headers headers_;
  bool is_history_ = false;  ///< False until the file has a header or a round.
  std::optional<FileStamp> as_we_left_it_;
};

}  // namespace number_guesser
