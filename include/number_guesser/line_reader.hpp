// Splits a stream into lines in constant memory.
#pragma once

#include <array>
#include <cstddef>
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
  LineReader(std::istream& in, std::size_t longest_line) : in_(&in), longest_line_(longest_line) {}

  [[nodiscard]] Line next();

 private:
  /// What may still be in the stream of the line that was last handed out.
  enum class Leftover { nothing, line_feed, rest_of_line };

  Line read_line();
  void skip_leftover();
  bool take_line_end();

  /// Whether there is unread input. It waits for some if the chunk is used up.
  bool has_more();
  std::string_view unread() const {
    return {chunk_.data() + chunk_used_, chunk_size_ - chunk_used_};
  }

  std::istream* in_;
  std::size_t longest_line_;
  std::array<char, 4096> chunk_{};
  // Counts rather than pointers into the chunk, so that a moved or copied reader still works.
  std::size_t chunk_size_ = 0;
  std::size_t chunk_used_ = 0;
  std::string line_;
  Leftover leftover_ = Leftover::nothing;
  Line::Kind previous_kind_ = Line::Kind::text;
};

}  // namespace number_guesser
