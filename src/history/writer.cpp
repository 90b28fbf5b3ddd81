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

/// Whoever had the lock before us may have changed the headers, so a file that has changed gets a
/// second look. It gets no third, because other games may never stop adding their rows.
enum class Look { first, second };

/// With the separator of the first header, and the order of the last.
std::string row_to_fit(const Headers& headers, std::string_view date, const Result& result) {
  const char separator = headers.first.value_or(Header{}).separator.value_or(',');
  return write_row(date, result, headers.latest.columns, separator);
}

/// What must come before a new row: the end of a line that was left open, and a new file's header.
std::string lead_in(const FileShape& shape, FileStamp seen, terminal::FileEnd end) {
  std::string text;
  if (end.last_byte != '\n' && end.last_byte != '\r') text += '\n';
  // If a new file has grown since we looked, another game has written the header.
  if (!shape.is_history && end.size <= seen.size) text += std::string(history_header) + '\n';
  return text;
}

}  // namespace

HistoryWriter::HistoryWriter(std::filesystem::path file, TryAppend try_append)
    : file_(std::move(file)), try_append_(std::move(try_append)) {}

std::optional<HistoryError> HistoryWriter::append(std::string_view date, const Result& result) {
  if (file_.empty())
    return HistoryError{"cannot save the history: there is no home folder (use --history FILE)."};
  terminal::LockWait wait;
  for (const Look look : {Look::first, Look::second}) {
    std::error_code error = look_at_file(wait);
    if (error) return cannot("save to", file_, cause_of(error));
    if (!shape_.fault.empty()) return cannot("save to", file_, shape_.fault);

    const FileStamp seen = stamp_of_shape_.value();
    const std::string row = row_to_fit(shape_.headers, date, result);
    bool was_as_seen = false;  // When we got the lock, if we did.
    std::string text;
    const auto text_after = [&](terminal::FileEnd end) {
      was_as_seen = stamp_of(file_) == seen;
      text = was_as_seen || look == Look::second ? lead_in(shape_, seen, end) + row : "";
      return text;
    };
    error = create_folders(file_.parent_path());
    if (!error) error = wait.repeat([&] { return try_append_(file_, text_after); });

    if (was_as_seen) keep_shape_after_adding(error ? 0 : text.size());
    if (error)
      return check_links("save to", file_).value_or(cannot("save to", file_, cause_of(error)));
    if (!text.empty()) break;
  }
  return std::nullopt;
}

std::error_code HistoryWriter::look_at_file(terminal::LockWait& wait) {
  const FileStamp stamp = stamp_of(file_);
  if (stamp == stamp_of_shape_) return {};
  const std::variant<FileShape, std::error_code> reading = shape_of(file_, wait);
  if (std::holds_alternative<std::error_code>(reading)) return std::get<std::error_code>(reading);
  shape_ = std::get<FileShape>(reading);
  stamp_of_shape_ = stamp;
  return {};
}

/// Our own row leaves the shape as it was, and so does half a row that was taken back. If another
/// program has added to the file too, the size shows it, and the old stamp makes us read again.
void HistoryWriter::keep_shape_after_adding(std::uintmax_t bytes) {
  const FileStamp now = stamp_of(file_);
  if (shape_.is_history && now.size == stamp_of_shape_.value().size + bytes) stamp_of_shape_ = now;
}

}  // namespace number_guesser
