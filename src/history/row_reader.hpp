// Goes through a file row by row, and finds out on the way whether it is a history.
#pragma once

#include <optional>
#include <string>
#include <system_error>

#include "history/csv.hpp"
#include "history/row.hpp"
#include "os/files.hpp"

namespace number_guesser {

/// What a file has turned out to be. `header_too_late` happens only with a pipe, because any other
/// file is searched for its header first.
enum class Content { nothing, history, other_text, utf16, header_too_late };

/// Why a file with this content is of no use; nothing if it can be used.
[[nodiscard]] std::optional<std::string> fault_in(Content content);

/// The rows of a file, one by one. It is a history from its first header or round on, and other
/// lines before that are a title.
class RowReader {
 public:
  /// With `Wanted::headers` it may pass over other rows, which is several times as fast.
  enum class Wanted { every_row, headers };

  RowReader(os::File& file, Wanted wanted);

  /// The next row, or nothing at the end. A line of the title comes as an `EmptyRow`.
  std::optional<Row> next();

  /// Why the file could not be read to its end, once `next` has given nothing.
  std::error_code error() const { return file_.error(); }

  Content content() const { return content_; }
  const Headers& headers() const { return headers_; }

  /// Where the latest row came from.
  const CsvRecord& record() const { return records_.latest(); }

 private:
  const CsvRecord& next_wanted_record();
  bool take_header(const Header& header);

  /// For a record that could not be read as a row.
  bool is_title(const CsvRecord& record) const {
    return header_is_below_ && record.kind == Line::Kind::text && !looks_like_round(record.text);
  }

  os::FileStream file_;
  Wanted wanted_;
  Content content_ = Content::nothing;
  Headers headers_;
  RecordReader records_;
  bool header_is_below_ = false;
  Number title_lines_ = 0;
};

}  // namespace number_guesser
