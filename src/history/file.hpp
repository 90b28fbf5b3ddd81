// The history file: reading its rounds, and adding one in whatever shape a sheet has left it.
#pragma once

#include "history/row.hpp"
#include "number_guesser/history.hpp"

namespace number_guesser {

/// As `read_history`, with the day of each round. Every round is counted or named.
[[nodiscard]] std::optional<HistoryError> read_rounds(
    const std::filesystem::path& file, const std::function<void(const SavedRound&)>& on_round,
    const Warn& warn);

/// What a file has turned out to be. A header comes too late only in a pipe, which cannot be
/// searched for it first.
enum class Content { nothing, history, other_text, utf16, header_too_late };

/// How far a file has been read, and what that showed.
struct Bookmark {
  std::uintmax_t bytes = 0;
  Content content = Content::nothing;
  Headers headers = {};
};

/// Adds rounds to one file. To know its headers it reads the file, but each part of it only once.
class HistoryWriter {
 public:
  explicit HistoryWriter(std::filesystem::path file) : file_(std::move(file)) {}

  /// As `append_to_history`.
  [[nodiscard]] std::optional<HistoryError> append(std::string_view date, const Result& result);

 private:
  std::variant<Bookmark, HistoryError> read_to_end();

  std::filesystem::path file_;
  Bookmark bookmark_;
  std::string ends_;  ///< Of the part before the bookmark, to notice if a sheet rewrites the file.
};

}  // namespace number_guesser
