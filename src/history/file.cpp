#include "history/file.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <variant>

#include "history/csv.hpp"
#include "history/path.hpp"
#include "io/text.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

namespace fs = std::filesystem;
using terminal::LockWait;

constexpr Number most_title_lines = 100;

Row row_from(const Record& record, const Headers& headers) {
  if (record.kind != Line::Kind::text) return BadRow{"it is too long, or UTF-16"};
  return read_row(record.text, headers);
}

RecordReader::Sense sense_of(std::string_view record, const Headers& headers) {
  using Sense = RecordReader::Sense;
  const Row row = read_row(record, headers);
  const auto* header = std::get_if<Header>(&row);
  if (header != nullptr && !header->joined_round) return Sense::header;
  return std::holds_alternative<SavedRound>(row) ? Sense::row : Sense::none;
}

/// Sorting a sheet can leave its header among the rows, and it still says what their cells are.
std::optional<Header> first_header_in(std::istream& file) {
  RecordReader records(file, [](std::string_view text) { return sense_of(text, {}); });
  bool has_rounds = false;
  for (Number title_lines = 0; has_rounds || title_lines <= most_title_lines;) {
    const Record& record = records.next();
    if (record.kind == Line::Kind::end || (record.kind != Line::Kind::text && !has_rounds)) break;
    const Row row = row_from(record, {});
    if (const auto* header = std::get_if<Header>(&row)) return *header;
    has_rounds = has_rounds || looks_like_round(record.text);
    if (!std::holds_alternative<EmptyRow>(row)) ++title_lines;
  }
  return std::nullopt;
}

/// What a file has turned out to be. `header_too_late` happens only with a pipe, because any other
/// file is searched for its header first.
enum class Content { nothing, history, other_text, utf16, header_too_late };

/// Why a file with this content is of no use; nothing if it can be used.
std::optional<std::string> fault_in(Content content) {
  switch (content) {
    case Content::utf16: return "it is UTF-16, not a history file (save it as UTF-8 CSV)";
    case Content::other_text:
      return "it is not a history file (its columns are not " + std::string(history_header) +
             "). Move it aside, or use --history with another file";
    case Content::header_too_late:
      return "its header comes after some of its rounds, and it cannot be read twice";
    case Content::nothing:
    case Content::history: break;
  }
  return std::nullopt;
}

/// The rows of a file, one by one. It is a history from its first header or round on, and other
/// lines before that are a title.
class RowReader {
 public:
  RowReader(const fs::path& path, LockWait& wait);

  /// The next round, header or bad row; nothing at the end.
  std::optional<Row> next();

  /// Why the file could not be read to its end, once `next` has given nothing.
  std::error_code error() const { return file_.error(); }

  Content content() const { return content_; }
  const Headers& headers() const { return headers_; }
  Number line_number() const { return line_number_; }

 private:
  bool take_header(const Header& header);

  /// For a record that could not be read as a row.
  bool is_title(const Record& record) const {
    return header_is_below_ && record.kind == Line::Kind::text && !looks_like_round(record.text);
  }

  terminal::InputFile file_;
  Content content_ = Content::nothing;
  Headers headers_;
  RecordReader records_{file_.stream(),
                        [this](std::string_view text) { return sense_of(text, headers_); }};
  bool header_is_below_ = false;
  Number line_number_ = 0;
  Number title_lines_ = 0;
};

RowReader::RowReader(const fs::path& path, LockWait& wait) : file_(path, wait) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return;  // A pipe can be read only once.
  // On a Mac, opening a path such as /dev/stdin goes on from where its last reader stopped.
  file_.rewind();
  if (const auto header = first_header_in(file_.stream())) {
    headers_.add(*header);
    content_ = Content::history;
    header_is_below_ = true;
  }
  file_.rewind();
}

std::optional<Row> RowReader::next() {
  while (true) {
    const Record& record = records_.next();
    // After a read error the last line may be cut short, and 12 must not be counted as 1.
    if (record.kind == Line::Kind::end || file_.error()) break;
    line_number_ = record.line_number;
    Row row = row_from(record, headers_);
    const auto* header = std::get_if<Header>(&row);
    if (header != nullptr && !take_header(*header)) break;
    const bool is_bad = std::holds_alternative<BadRow>(row);
    if (std::holds_alternative<EmptyRow>(row) || (is_bad && is_title(record))) continue;
    if (!is_bad) content_ = Content::history;
    if (content_ == Content::history) return row;

    // A full disk may have cut our own header short, to "date,ga". The file is still a history.
    if (history_header.starts_with(record.text)) continue;
    content_ = record.kind == Line::Kind::utf16 ? Content::utf16 : Content::other_text;
    if (record.kind != Line::Kind::text || ++title_lines_ > most_title_lines) break;
    if (looks_like_round(record.text)) return row;
  }
  return std::nullopt;
}

/// False if rounds have already been read in an order that this header shows to be wrong.
bool RowReader::take_header(const Header& header) {
  const bool had_rounds_above = !headers_.first && content_ == Content::history;
  if (had_rounds_above && header.columns != our_order) content_ = Content::header_too_late;
  headers_.add(header);
  header_is_below_ = false;
  return content_ != Content::header_too_late;
}

/// What is said about the rows of a file, without burying the user in it.
class Warnings {
 public:
  Warnings(const fs::path& file, Warn warn) : file_(display(file)), warn_(std::move(warn)) {}

  void skip_row(Number line, const BadRow& row) {
    if (++bad_rows_ <= most_named) name(line, std::string(row.cause));
  }

  /// A bad header explains all the rows below it, so earlier faults must not crowd it out.
  void skip_header(Number line, const Header& header) {
    if (++bad_headers_ <= most_named) name(line, header.fault);
  }

  /// Called for every round that is counted, but does not repeat what it has just said.
  void mention_renaming(const Header& header) {
    if (header.renaming.empty() || header.renaming == last_renaming_) return;
    last_renaming_ = header.renaming;
    warn_("in " + file_ + ", " + header.renaming + ". If that is wrong, correct the headings.");
  }

  void sum_up() const {
    if (bad_rows_ > most_named)
      warn_("skipped " + count_of(bad_rows_ - most_named, "more row", "more rows") + ", " +
            std::to_string(bad_rows_) + " in all.");
  }

 private:
  static constexpr Number most_named = 5;

  void name(Number line, const std::string& cause) const {
    warn_("skipped line " + std::to_string(line) + " of " + file_ + ": " + cause + '.');
  }

  std::string file_;
  Warn warn_;
  std::string last_renaming_;
  Number bad_rows_ = 0;
  Number bad_headers_ = 0;
};

}  // namespace

std::optional<HistoryError> read_rounds(const fs::path& file,
                                        const std::function<void(const SavedRound&)>& on_round,
                                        const Warn& warn) {
  if (auto error = check_links("read", file)) return error;
  std::error_code ignored;
  const fs::file_type type = fs::status(file, ignored).type();
  if (file.empty() || type == fs::file_type::not_found) return std::nullopt;
  if (type == fs::file_type::directory) return cannot("read", file, "it is a folder");

  LockWait wait;
  RowReader rows(file, wait);
  Warnings warnings(file, warn);
  std::string header_fault;
  Number rounds = 0;
  while (const auto row = rows.next()) {
    if (const auto* round = std::get_if<SavedRound>(&*row)) {
      warnings.mention_renaming(rows.headers().latest);
      on_round(*round);
      ++rounds;
    } else if (const auto* bad = std::get_if<BadRow>(&*row)) {
      warnings.skip_row(rows.line_number(), *bad);
    } else if (const auto* header = std::get_if<Header>(&*row)) {
      if (header->joined_round) warnings.skip_row(rows.line_number(), *header->joined_round);
      if (header->fault.empty()) continue;
      warnings.skip_header(rows.line_number(), *header);
      header_fault = header->fault;
    }
  }
  warnings.sum_up();
  if (rows.error()) return cannot("read", file, cause_of(rows.error()));
  if (const auto fault = fault_in(rows.content())) return cannot("read", file, *fault);
  if (rounds == 0 && !header_fault.empty()) return cannot("read", file, header_fault);
  return std::nullopt;
}

std::optional<HistoryError> read_during_game(const fs::path& file,
                                             const std::function<void(const SavedRound&)>& on_round,
                                             const Warn& warn) {
  std::error_code ignored;
  if (fs::is_fifo(file, ignored))
    return HistoryError{"cannot read " + display(file) +
                            " during a game: it is a pipe (use --history with a file).",
                        {display(file)}};
  if (fs::is_other(file, ignored)) return std::nullopt;
  return read_rounds(file, on_round, warn);
}

std::variant<FileShape, std::error_code> shape_of(const fs::path& file, LockWait& wait) {
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored)) return FileShape{};
  RowReader rows(file, wait);
  while (rows.next()) continue;  // The last header may be anywhere.
  if (rows.error()) return rows.error();
  return FileShape{.headers = rows.headers(),
                   .is_history = rows.content() == Content::history,
                   .fault = fault_in(rows.content()).value_or(rows.headers().latest.fault)};
}

FileStamp stamp_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  if (error || size == 0) return {};
  return {size, fs::last_write_time(file, error)};
}

}  // namespace number_guesser
