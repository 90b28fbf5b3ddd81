#include "history/records.hpp"

#include <utility>

#include "history/csv.hpp"

namespace number_guesser {
namespace {

constexpr std::size_t longest_record = 65'536;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

RecordReader::RecordReader(std::istream& in, MakesSense makes_sense)
    : lines_(in, longest_record), makes_sense_(std::move(makes_sense)) {}

const Record& RecordReader::next() {
  if (ahead_used_ < ahead_.size())
    record_ = ahead_[ahead_used_++];
  else
    read_line_into(record_);
  // Of the lines read ahead only the last may start a new search, which keeps the time linear.
  const bool may_search = ahead_used_ == ahead_.size() && record_.kind == Line::Kind::text;
  if (may_search && quoting_after(record_.text, Quoting::closed) == Quoting::open)
    continue_quoted_cell();
  return record_;
}

void RecordReader::read_line_into(Record& record) {
  auto [kind, text] = lines_.next();
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  record.kind = kind;
  record.text = text;
  record.line_number = ++lines_read_;
}

/// Adds the lines up to the closing quote to `record_`, or leaves them to be read one by one.
void RecordReader::continue_quoted_cell() {
  ahead_.clear();
  ahead_used_ = 0;
  std::string joined = record_.text;
  Quoting quoting = Quoting::open;
  while (quoting == Quoting::open) {
    Record& line = ahead_.emplace_back();
    read_line_into(line);
    joined += '\n' + line.text;
    if (line.kind != Line::Kind::text || joined.size() > longest_record) return;
    quoting = quoting_after(line.text, Quoting::open);
  }
  if (quoting == Quoting::broken || quotes_are_stray(joined)) return;
  record_.text = joined;
  ahead_.clear();
}

/// Two stray quotes in different rows look just like one long cell, which would swallow rows.
bool RecordReader::quotes_are_stray(const std::string& joined) const {
  if (makes_sense_(joined)) {
    // A row pasted as a note's last line ends in the closing quote, and is spoilt by this.
    std::string last = ahead_.back().text;
    last[last.find('"')] = '*';
    return makes_sense_(record_.text) && makes_sense_(last);
  }
  int lines_with_sense = makes_sense_(record_.text) ? 1 : 0;
  for (const Record& line : ahead_)
    if (makes_sense_(line.text)) ++lines_with_sense;
  return lines_with_sense > 0;
}

}  // namespace number_guesser
