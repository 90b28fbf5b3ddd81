#include "number_guesser/line_reader.hpp"

#include <algorithm>
#include <cstddef>
#include <istream>
#include <iterator>
#include <ostream>
#include <string_view>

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

/// How much of `text` comes before a line end.
std::size_t line_length(std::string_view text) {
  const std::string_view before_lf = text.substr(0, text.find('\n'));
  return std::min(before_lf.size(), before_lf.find('\r'));
}

}  // namespace

Line LineReader::next() {
  Line line = read_line();
  // A line end in UTF-16 has two bytes. Its NUL byte must not be taken for another line.
  while (previous_kind_ == Line::Kind::utf16 && line.text == std::string_view("\0", 1))
    line = read_line();
  if (looks_like_utf16(line.text)) line.kind = Line::Kind::utf16;
  previous_kind_ = line.kind;
  return line;
}

Line LineReader::read_line() {
  skip_leftover();
  line_.clear();
  while (has_more()) {
    const std::size_t length = line_length(unread());
    line_ += unread().substr(0, length);
    chunk_used_ += length;
    if (line_.size() > longest_line_) {
      leftover_ = Leftover::rest_of_line;  // Reported at once, since it may never end.
      return {Line::Kind::too_long, line_};
    }
    if (take_line_end()) return {Line::Kind::text, line_};
  }
  return {line_.empty() ? Line::Kind::end : Line::Kind::text, line_};
}

void LineReader::skip_leftover() {
  while (leftover_ == Leftover::rest_of_line && has_more()) {
    chunk_used_ += line_length(unread());
    take_line_end();
  }
  if (leftover_ == Leftover::line_feed && has_more() && unread().front() == '\n') ++chunk_used_;
  leftover_ = Leftover::nothing;
}

bool LineReader::take_line_end() {
  if (unread().empty()) return false;
  // To look for an LF behind a CR now could mean waiting for a byte that never comes.
  leftover_ = unread().front() == '\r' ? Leftover::line_feed : Leftover::nothing;
  ++chunk_used_;
  return true;
}

bool LineReader::has_more() {
  if (!unread().empty()) return true;
  if (in_->tie() != nullptr && !in_->tie()->flush()) return false;
  if (in_->peek() == std::istream::traits_type::eof()) return false;
  // readsome takes only what has arrived, but on an unbuffered stream that is nothing.
  if (in_->readsome(chunk_.data(), std::ssize(chunk_)) == 0) in_->read(chunk_.data(), 1);
  chunk_size_ = static_cast<std::size_t>(in_->gcount());
  chunk_used_ = 0;
  return chunk_size_ > 0;
}

}  // namespace number_guesser
