#include "history/move.hpp"

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>

#include "history/file_stamp.hpp"
#include "history/row_reader.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

/// `text` without the separators, quotes and spaces, which a spreadsheet adds by itself.
std::string substance_of(std::string_view text) {
  std::string substance = record_to_ascii(text);
  std::erase_if(substance, [](char c) { return c == ',' || c == ';' || c == '"' || c <= ' '; });
  return substance;
}

/// Whether `record` has text besides `part`, which is made of some of its cells, in any order.
/// Lengths are enough to tell: `part` has nothing that the record lacks, so it can only be shorter.
bool has_more_than(std::string_view part, std::string_view record) {
  return substance_of(record).size() > substance_of(part).size();
}

/// Reading puts a date in lower case and in ASCII. Nothing if more than its case was lost that way,
/// or would be lost in writing it.
std::optional<std::string> date_as_typed(const SavedRound& round, std::string_view record) {
  std::string plain;  // A byte for each of the record's, and one that is not plain matches nothing.
  for (const char byte : record) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"';
    plain += is_plain ? byte : '\0';
  }
  const std::size_t start = to_ascii(plain).find(round.date);
  if (start == std::string::npos) return std::nullopt;
  return std::string(record.substr(start, round.date.size()));
}

std::optional<std::string> loss_in_header(const Header& header, std::string_view record) {
  if (!header.fault.empty()) return "is a header in which " + header.fault;
  if (header.joined_round) return "has a round beside a header (give each its own line)";
  if (header.full_width > column_count) return "has added columns (remove just what was added)";
  if (header.names_found.all() && !has_more_than(history_header, record)) return std::nullopt;
  return "has headings of your own (ours are " + std::string(history_header) + ')';
}

/// What the latest row has that a move would delete or garble. Someone may have edited the spare
/// file, as they may any history.
std::optional<std::string> loss_in(const Row& row, const RowReader& rows) {
  if (rows.record().kind != Line::Kind::text) return "is too long, or UTF-16";
  const std::string& record = rows.record().text;
  // A crash may have cut a line short. Our own header can go, and a bad row is copied as it stands.
  if (history_header.starts_with(record) || std::holds_alternative<BadRow>(row))
    return std::nullopt;
  if (const auto* header = std::get_if<Header>(&row)) return loss_in_header(*header, record);

  const auto* round = std::get_if<SavedRound>(&row);
  const std::string kept = round != nullptr ? text_of_round(record, rows.headers().latest) : "";
  if (has_more_than(kept, record))
    return "has text that is no part of a round (remove just that text)";
  if (round != nullptr && !date_as_typed(*round, record))
    return "has a date that would be garbled (write it as YYYY-MM-DD)";
  return std::nullopt;
}

/// What one reading of the spare file has found.
struct Pass {
  std::optional<Obstacle> obstacle;
  std::size_t hash = 0;  ///< Of all the records, to show whether another pass saw the same.

  void see(const std::string& record) {
    hash = std::hash<std::string>{}(std::to_string(hash) + ' ' + record);
  }
};

Pass check_rows(os::File& spare) {
  RowReader rows(spare, RowReader::Wanted::every_row);
  Pass pass;
  while (const auto row = rows.next()) {
    pass.see(rows.record().text);
    const std::optional<std::string> loss = loss_in(*row, rows);
    if (loss && !pass.obstacle)
      pass.obstacle = "line " + std::to_string(rows.record().line_number) + ' ' + *loss;
    // What seems a title may yet turn out to be the start of a file that is no history.
    if (pass.obstacle && rows.content() == Content::history) break;
  }
  if (rows.error())
    pass.obstacle = cause_of(rows.error());
  else if (const auto fault = fault_in(rows.content()))
    pass.obstacle = fault;
  return pass;
}

Pass copy_rows(os::File& spare, Addition& addition) {
  RowReader rows(spare, RowReader::Wanted::every_row);
  Pass pass;
  while (const auto row = rows.next()) {
    const std::string& record = rows.record().text;
    pass.see(record);
    if (const auto* round = std::get_if<SavedRound>(&*row)) {
      const SavedRound as_typed{date_as_typed(*round, record).value_or(round->date), round->result};
      addition.add({&as_typed, 1});
    } else if (std::holds_alternative<BadRow>(*row)) {
      addition.add_as_it_stands(record);
    }
    if (addition.has_failed()) break;
  }
  if (rows.error()) pass.obstacle = cause_of(rows.error());
  return pass;
}

std::optional<Obstacle> empty_spare(os::File& spare, Addition& addition) {
  const std::error_code error = spare.discard();
  if (!error) return std::nullopt;
  // A file server may empty the file and still report a fault. The rows must then stay moved.
  const os::Size left = spare.size();
  if (left.error)
    addition.leave_rows();
  else if (left.bytes == 0)
    return std::nullopt;
  return cause_of(error);
}

}  // namespace

std::optional<Obstacle> obstacle_in(os::File& spare) { return check_rows(spare).obstacle; }

std::optional<Obstacle> move_rows(const std::filesystem::path& path, os::File& spare,
                                  Addition& addition) {
  const Obstacle has_changed = "another program changed it meanwhile";  // Editors take no lock.
  const FileStamp before = stamp_of(path);
  if (before.error) return cause_of(before.error);

  // Looked for first, because rows that have been written cannot always be taken back.
  const Pass checked = check_rows(spare);
  if (checked.obstacle) return checked.obstacle;
  const Pass copied = copy_rows(spare, addition);
  if (copied.obstacle || addition.has_failed()) return copied.obstacle;
  if (copied.hash != checked.hash) return has_changed;

  addition.write_through();
  if (addition.has_failed()) return std::nullopt;
  // Neither pass would show a later change, or a new file that was put in the old one's place.
  const FileStamp after = stamp_of(path);
  if (after.error) return cause_of(after.error);
  if (after.size > 0 && !shows_no_change(before, after)) return has_changed;
  return empty_spare(spare, addition);
}

}  // namespace number_guesser
