// Splits a stream into lines in constant memory.
#pragma once

#include <array>
#include <istream>
#include <string>
#include <string_view>

namespace number_guesser {

struct Line {
  enum class Kind { text, too_long, utf16, end };

  Kind kind = Kind::end;
  std::string_view text;  ///< Valid until the next read.
};

/// LF, CRLF and a lone CR each end a line, and the last line needs none.
/// The stream that `in` is tied to is flushed before any read that can block.
class LineReader {
 public:
  LineReader(std::istream& in, std::size_t longest_line) : in_(in), longest_line_(longest_line) {}

  [[nodiscard]] Line next();

 private:
  Line read_line();
  bool refill();

  std::istream& in_;
  std::size_t longest_line_;
  std::array<char, 4096> chunk_{};
  std::string_view unread_;
  std::string line_;
  bool after_cr_ = false;
  Line::Kind previous_kind_ = Line::Kind::text;
};

}  // namespace number_guesser
