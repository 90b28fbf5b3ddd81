#include "history/row_reader.hpp"

#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace number_guesser {
namespace {

constexpr Number most_title_lines = 100;

Row row_from(const CsvRecord& record, const Headers& headers) {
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
    const CsvRecord& record = records.next();
    if (record.kind == Line::Kind::end || (record.kind != Line::Kind::text && !has_rounds)) break;
    if (has_rounds && !could_be_header(record.text)) continue;
    const Row row = row_from(record, {});
    if (const auto* header = std::get_if<Header>(&row)) return *header;
    has_rounds = has_rounds || looks_like_round(record.text);
    if (!std::holds_alternative<EmptyRow>(row)) ++title_lines;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> fault_in(Content content) {
  switch (content) {
    case Content::utf16: return "it is UTF-16, not a history file (save it as UTF-8 CSV)";
    case Content::other_text:
      return "it is not a history file (CSV text with the columns " + std::string(history_header) +
             "). If a spreadsheet saved it, save it again as CSV. Otherwise move it aside, or use "
             "--history with another file";
    case Content::header_too_late:
      return "its header comes after some of its rounds, and it cannot be read twice";
    case Content::nothing:
    case Content::history: break;
  }
  return std::nullopt;
}

RowReader::RowReader(os::File& file, Wanted wanted)
    : file_(file),
      wanted_(wanted),
      records_(file_.stream(), [this](std::string_view text) { return sense_of(text, headers_); }) {
  if (file.kind() == os::FileKind::pipe_or_device) return;  // It can be read only once.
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
  const CsvRecord& record = next_wanted_record();
  // After a read error the last line may be cut short, and 12 must not be counted as 1.
  if (record.kind == Line::Kind::end || file_.error()) return std::nullopt;
  Row row = row_from(record, headers_);
  const auto* header = std::get_if<Header>(&row);
  if (header != nullptr && !take_header(*header)) return std::nullopt;
  const bool is_bad = std::holds_alternative<BadRow>(row);
  if (std::holds_alternative<EmptyRow>(row) || (is_bad && is_title(record))) return EmptyRow{};
  if (!is_bad) content_ = Content::history;
  if (content_ == Content::history) return row;

  // A full disk may have cut our own header short, to "date,ga". The file is still a history.
  if (history_header.starts_with(record.text)) return EmptyRow{};
  // Only the first text counts: further down, a spreadsheet's own format may look like UTF-16 too.
  if (content_ == Content::nothing)
    content_ = record.kind == Line::Kind::utf16 ? Content::utf16 : Content::other_text;
  if (record.kind != Line::Kind::text || ++title_lines_ > most_title_lines) return std::nullopt;
  if (looks_like_round(record.text)) return row;
  return EmptyRow{};
}

const CsvRecord& RowReader::next_wanted_record() {
  // Until the file is known to be a history, any record may be the one that shows it.
  const bool may_skip = wanted_ == Wanted::headers && content_ == Content::history;
  while (true) {
    const CsvRecord& record = records_.next();
    if (!may_skip || record.kind == Line::Kind::end || could_be_header(record.text)) return record;
  }
}

/// False if rounds have already been read in an order that this header shows to be wrong.
bool RowReader::take_header(const Header& header) {
  const bool had_rounds_above = !headers_.first && content_ == Content::history;
  if (had_rounds_above && header.columns != our_order) content_ = Content::header_too_late;
  headers_.add(header);
  header_is_below_ = false;
  return content_ != Content::header_too_late;
}

}  // namespace number_guesser
