#include "history/writer.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <variant>

#include "history/path.hpp"

namespace number_guesser {
namespace {

/// With the separator of the first header, and the order of the last.
std::string row_to_fit(const Headers& headers, std::string_view date, const Result& result) {
  const char separator = headers.first.value_or(Header{}).separator.value_or(',');
  return write_row(date, result, headers.latest.columns, separator);
}

}  // namespace

HistoryWriter::HistoryWriter(std::filesystem::path file, TryAppend try_append)
    : file_(std::move(file)), try_append_(std::move(try_append)) {}

std::optional<HistoryError> HistoryWriter::append(std::string_view date, const Result& result) {
  if (file_.empty())
    return HistoryError{"cannot save the history: there is no home folder (use --history FILE)."};
  const terminal::LockWait wait;
  // Whoever has the lock may be changing the headers, so each try begins with a look at the file.
  while (true) {
    if (const std::error_code error = look_at_file(wait))
      return cannot("save to", file_, cause_of(error));
    if (!shape_.fault.empty()) return cannot("save to", file_, shape_.fault);

    // Other games that keep adding their rows must not keep ours out for good.
    const bool is_last_try = wait.is_over();
    const IfChanged if_changed = is_last_try ? IfChanged::write_anyway : IfChanged::look_again;
    const std::error_code error = try_to_add(row_to_fit(shape_.headers, date, result), if_changed);
    if (!error) return std::nullopt;
    if (error != terminal::locked || is_last_try)
      return cannot("save to", file_, broken_link_to(file_).value_or(cause_of(error)));
    terminal::sleep_briefly();
  }
}

std::error_code HistoryWriter::look_at_file(const terminal::LockWait& wait) {
  const FileStamp stamp = stamp_of(file_);
  if (stamp == stamp_of_shape_) return {};
  const std::variant<FileShape, std::error_code> reading = shape_of(file_, wait);
  if (std::holds_alternative<std::error_code>(reading)) return std::get<std::error_code>(reading);
  shape_ = std::get<FileShape>(reading);
  stamp_of_shape_ = stamp;
  return {};
}

std::error_code HistoryWriter::try_to_add(const std::string& row, IfChanged if_changed) {
  if (const std::error_code error = create_folders(file_.parent_path())) return error;

  const FileStamp seen = stamp_of_shape_.value();
  bool was_as_seen = false;  // When we got the lock, if we did.
  std::string text;
  const auto text_after = [&](terminal::FileEnd end) -> std::optional<std::string> {
    was_as_seen = stamp_of(file_) == seen;
    if (!was_as_seen && if_changed == IfChanged::look_again) return std::nullopt;
    if (end.last_byte != '\n' && end.last_byte != '\r') text += '\n';
    // If a new file has grown since we looked, another game has written the header.
    if (!shape_.is_history && end.size <= seen.size) text += std::string(history_header) + '\n';
    text += row;
    return text;
  };
  const std::error_code error = try_append_(file_, text_after);

  // Our own row leaves the shape as it was, and so does half a row that was taken back. If another
  // program has added to the file too, the size shows it, and the old stamp makes us read again.
  if (was_as_seen && shape_.is_history) {
    const FileStamp now = stamp_of(file_);
    const std::uintmax_t added = error ? 0 : text.size();
    if (now.size == seen.size + added) stamp_of_shape_ = now;
  }
  return error;
}

}  // namespace number_guesser
