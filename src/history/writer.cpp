#include "history/writer.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "history/path.hpp"
#include "history/row_reader.hpp"

namespace number_guesser {

Addition::Addition(Destination& destination) : destination_(&destination) {
  const std::filesystem::path& path = destination.path;
  if (path.empty()) {
    error_.emplace("cannot save the history: there is no home folder (use --history FILE).");
    return;
  }
  fail_on(create_folders(path.parent_path()));
  if (has_failed()) return;
  os::Opened opened = os::open_file(path, os::Access::append);
  fail_on(opened.error);
  if (has_failed()) return;

  file_ = std::move(opened.file);
  const os::Size size = file_->size();
  fail_on(size.error);
  size_before_ = size.bytes;
  if (!has_failed()) learn_shape();
  if (!has_failed()) learn_lead_in();
}

Addition::~Addition() {
  if (file_) take_back();
}

void Addition::learn_shape() {
  FileShape& shape = destination_->shape;
  const FileStamp stamp = stamp_of(destination_->path);
  const std::optional<FileStamp>& known = destination_->stamp_of_shape;
  if (size_before_ == 0) {  // A pipe or a device too, which must not be read.
    shape = {};
  } else if (!known || !shows_no_change(*known, stamp) || stamp.size != size_before_) {
    RowReader rows(*file_, RowReader::Wanted::headers);
    while (rows.next()) continue;  // The last header may be anywhere.
    fail_on(rows.error());
    if (has_failed()) return;
    shape = {.headers = rows.headers(),
             .is_history = rows.content() == Content::history,
             .fault = fault_in(rows.content()).value_or(rows.headers().latest.fault)};
  }
  destination_->stamp_of_shape = stamp;
  if (!shape.fault.empty()) error_ = cannot("save to", destination_->path, shape.fault);
}

void Addition::learn_lead_in() {
  char last_byte = '\n';
  if (size_before_ > 0) {
    fail_on(file_->go_to(size_before_ - 1));
    fail_on(file_->read({&last_byte, 1}).error);
  }
  if (last_byte != '\n' && last_byte != '\r') lead_in_ += '\n';
  if (!destination_->shape.is_history) lead_in_ += std::string(history_header) + '\n';
}

void Addition::add(std::span<const SavedRound> rounds) {
  // A row gets the separator of the first header, and the order of the last.
  const Headers& headers = destination_->shape.headers;
  const char separator = headers.first ? headers.first->separator.value_or(',') : ',';
  for (const SavedRound& round : rounds) {
    if (has_failed()) return;
    add_line(write_row(round, headers.latest.columns, separator));
  }
}

void Addition::add_as_it_stands(std::string_view record) { add_line(std::string(record) + '\n'); }

void Addition::add_line(std::string_view line) {
  if (written_ == 0 && pending_.empty()) pending_ = lead_in_;
  pending_ += line;
  // Each write is longer than all before it, up to a limit that keeps memory small. So a full disk
  // shows early, and a slow one gets few writes.
  if (pending_.size() > std::clamp<std::uintmax_t>(written_, 1024, 250'000)) write_pending();
}

void Addition::write_pending() {
  std::string_view rest = pending_;
  while (!rest.empty() && !has_failed()) {
    const os::Transfer done = file_->append(rest);
    written_ += done.bytes;
    rest.remove_prefix(done.bytes);
    fail_on(done.error);
    if (done.bytes == 0) fail_on(std::make_error_code(std::errc::no_space_on_device));
  }
  pending_.clear();
}

void Addition::take_back() {
  pending_.clear();
  if (written_ > 0 && !has_left_rows_) has_left_rows_ = !cut_off_our_rows();
  written_ = 0;
}

/// False if the file may still have some.
bool Addition::cut_off_our_rows() {
  if (file_->kind() == os::FileKind::pipe_or_device) return false;
  const os::Size size = file_->size();
  // Where there are no locks, another game's row may have followed ours, and must not be cut off.
  if (size.error || size.bytes > size_before_ + written_) return false;
  return size.bytes <= size_before_ || !file_->cut_to(size_before_);
}

void Addition::write_through() {
  write_pending();
  if (!has_failed()) fail_on(file_->write_through());
  fail_on(file_->finish_appending());
}

std::optional<HistoryError> Addition::finish() {
  if (!file_) return error_;
  write_pending();
  fail_on(file_->finish_appending());
  const bool has_changed_file = written_ > 0;
  if (has_failed()) take_back();  // Half a row can look like a whole one.
  file_.reset();

  // Our own rows leave the shape as it was. If another program has added to the file since, the
  // size shows it, and the old stamp makes us read again.
  const FileStamp now = stamp_of(destination_->path);
  if (has_changed_file && destination_->shape.is_history && now.size == size_before_ + written_)
    destination_->stamp_of_shape = now;
  return error_;
}

/// The first error is the one that counts.
void Addition::fail_on(std::error_code error) {
  if (!error || has_failed()) return;
  const std::filesystem::path& path = destination_->path;
  error_ = check_links("save to", path).value_or(cannot("save to", path, cause_of(error)));
}

}  // namespace number_guesser
