#include "history/row_stream.hpp"

#include "history/header_search.hpp"

namespace number_guesser {
namespace {

constexpr Number most_title_lines = 100;

}  // namespace

RowStream::RowStream(const std::filesystem::path& file)
    : path_(file), file_(file), records_(file_.stream(), [this](std::string_view text) {
        return is_round_or_header(text, headers_);
      }) {}

std::optional<Row> RowStream::next() {
  while (true) {
    const Record& record = records_.next();
    // After a read error the last line may be cut short, and 12 must not be counted as 1.
    if (record.kind == Line::Kind::end || file_.error()) return std::nullopt;
    line_number_ = record.line_number;
    const Row row = read(record);
    if (content_ == Content::header_too_late) return std::nullopt;
    if (std::holds_alternative<EmptyRow>(row)) continue;
    if (const auto* header = std::get_if<Header>(&row)) headers_.add(*header);
    if (!std::holds_alternative<BadRow>(row) || (headers_below_ && headers_below_->first))
      content_ = Content::history;
    if (content_ == Content::history) return row;

    // A header torn by a full disk does not make the file someone else's.
    if (history_header.starts_with(record.text)) continue;
    content_ = record.kind == Line::Kind::utf16 ? Content::utf16 : Content::other_text;
    if (record.kind != Line::Kind::text || ++title_lines_ > most_title_lines) return std::nullopt;
    if (looks_like_round(record.text)) return row;
  }
}

Row RowStream::read(const Record& record) {
  if (record.kind != Line::Kind::text) return BadRow{"it is too long, or UTF-16"};
  return headers_.first ? read_row(record.text, headers_) : read_above_header(record.text);
}

/// Sorting a sheet can leave its header among the rows, and it still says what their cells are.
Row RowStream::read_above_header(std::string_view text) {
  const Row in_our_order = read_row(text, headers_);
  const auto* round = std::get_if<Result>(&in_our_order);
  if (const auto* header = std::get_if<Header>(&in_our_order)) {
    const bool was_overlooked = headers_below_ && !headers_below_->first;
    if (was_overlooked && header->columns != our_order) content_ = Content::header_too_late;
    return in_our_order;
  }
  if (!headers_below_ && (round != nullptr || looks_like_round(text)))
    headers_below_ = find_headers(path_);
  if (!headers_below_ || !headers_below_->first) return in_our_order;

  const Header& header = *headers_below_->first;
  const Row in_its_order = read_row(text, {header, header});
  if (std::holds_alternative<BadRow>(in_its_order) && !looks_like_round(text)) return EmptyRow{};
  // With no added cell to go by, the row may also be from a file that had lost its header.
  const auto* other = std::get_if<Result>(&in_its_order);
  if (header.width == our_order.size() && round != nullptr && other != nullptr && *round != *other)
    return BadRow{"it stands above the header, and fits two orders of columns"};
  return in_its_order;
}

std::optional<std::string> RowStream::fault() const {
  if (file_.error()) return file_.error().message();
  switch (content_) {
    case Content::utf16: return "it is UTF-16, not a history file (save it as UTF-8 CSV)";
    case Content::other_text:
      return "it is not a history file (its columns are not " + std::string(history_header) + ')';
    case Content::header_too_late:
      return "its header comes after some of its rounds, and it cannot be read twice";
    case Content::nothing:
    case Content::history: break;
  }
  return std::nullopt;
}

}  // namespace number_guesser
