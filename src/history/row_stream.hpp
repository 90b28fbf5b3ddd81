// The rows of a file, one by one, and whether it is a history at all.
#pragma once

#include "history/records.hpp"
#include "history/rows.hpp"
#include "io/files.hpp"

namespace number_guesser {

/// A header can come too late only in a pipe, where there is no looking ahead.
enum class Content { nothing, history, other_text, utf16, header_too_late };

/// A file is a history from its first header or round on. Other lines before that are a title.
class RowStream {
 public:
  explicit RowStream(const std::filesystem::path& file);

  /// The next round, header or bad row; nothing at the end.
  std::optional<Row> next();

  /// Why the file is of no use, once `next` has been called.
  [[nodiscard]] std::optional<std::string> fault() const;

  Content content() const { return content_; }
  const Headers& headers() const { return headers_; }
  Number line_number() const { return line_number_; }

 private:
  Row read(const Record& record);
  Row read_above_header(std::string_view text);

  std::filesystem::path path_;
  InputFile file_;
  Headers headers_;
  RecordReader records_;
  std::optional<Headers> headers_below_;  ///< Looked up when a round stands above them all.
  Content content_ = Content::nothing;
  Number line_number_ = 0;
  Number title_lines_ = 0;
};

}  // namespace number_guesser
