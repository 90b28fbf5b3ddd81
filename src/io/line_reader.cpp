#include "number_guesser/line_reader.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

namespace number_guesser {
namespace {

/// Without its byte-order mark, UTF-16 shows in every second byte being NUL.
/// Two bytes are too few to tell it from a stray NUL.
bool looks_like_utf16(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return true;
  if (text.find('\0') == std::string_view::npos) return false;
  const auto nuls = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\0'));
  return text.size() != 2 && nuls == (text.size() + 1) / 2;
}

}  // namespace

Line LineReader::next() {
  Line line = read_line();
  // A UTF-16 line end leaves a NUL behind, which is no line of the writer's.
  while (previous_kind_ == Line::Kind::utf16 && line.text == std::string_view("\0", 1))
    line = read_line();
  if (looks_like_utf16(line.text)) line.kind = Line::Kind::utf16;
  previous_kind_ = line.kind;
  return line;
}

Line LineReader::read_line() {
  // A long line is reported as soon as it is too long, since it may never end.
  bool dropping_long_line = line_.size() > longest_line_;
  line_.clear();
  while (!unread_.empty() || refill()) {
    if (std::exchange(after_cr_, false) && unread_.starts_with('\n')) unread_.remove_prefix(1);
    const auto is_line_end = [](char byte) { return byte == '\n' || byte == '\r'; };
    const auto length = static_cast<std::size_t>(
        std::find_if(unread_.begin(), unread_.end(), is_line_end) - unread_.begin());
    if (!dropping_long_line) line_ += unread_.substr(0, length);
    unread_.remove_prefix(length);
    if (line_.size() > longest_line_) return {Line::Kind::too_long, line_};
    if (unread_.empty()) continue;
    after_cr_ = unread_.starts_with('\r');
    unread_.remove_prefix(1);
    if (!std::exchange(dropping_long_line, false)) return {Line::Kind::text, line_};
  }
  return {line_.empty() ? Line::Kind::end : Line::Kind::text, line_};
}

bool LineReader::refill() {
  if (in_.tie() != nullptr && !in_.tie()->flush()) return false;
  if (in_.peek() == std::istream::traits_type::eof()) return false;
  // readsome takes only what has arrived, but on an unbuffered stream that is nothing.
  if (in_.readsome(chunk_.data(), std::ssize(chunk_)) == 0) in_.read(chunk_.data(), 1);
  unread_ = {chunk_.data(), static_cast<std::size_t>(in_.gcount())};
  return !unread_.empty();
}

}  // namespace number_guesser
