#include "io/layout.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace number_guesser {
namespace {

/// How many bytes of `line` fill `columns`. Colour codes, such as ESC[32m, take up no room.
std::size_t bytes_in_columns(std::string_view line, std::size_t columns) {
  std::size_t bytes = columns;
  for (auto code = line.find('\033'); code <= bytes && code < line.size();
       code = line.find('\033', code + 1))
    bytes += std::min(line.find('m', code), line.size()) + 1 - code;
  return bytes;
}

std::string wrap_line(std::string line, std::size_t width, std::size_t indent) {
  std::string text;
  while (line.size() > bytes_in_columns(line, width)) {
    // A word that is too long for any line keeps one to itself.
    const std::size_t first_word_end = line.find(' ', line.find_first_not_of(' '));
    if (first_word_end == std::string::npos) break;
    const std::size_t space =
        line.rfind(' ', std::max(bytes_in_columns(line, width), first_word_end));
    text += line.substr(0, line.find_last_not_of(' ', space) + 1) + '\n';
    line.replace(0, line.find_first_not_of(' ', space), indent, ' ');
  }
  return text + line;
}

}  // namespace

std::string wrap(std::string_view text, std::size_t width, std::size_t indent) {
  std::string wrapped;
  while (true) {
    const std::size_t end = text.find('\n');
    wrapped += wrap_line(std::string(text.substr(0, end)), width, indent);
    if (end == std::string_view::npos) return wrapped;
    wrapped += '\n';
    text.remove_prefix(end + 1);
  }
}

std::string wrap_keeping_whole(const std::vector<std::string>& phrases, std::string_view text,
                               std::size_t width) {
  constexpr char glue = '\0';  // Stands for a space until the text is wrapped.
  std::string glued(text);
  for (const std::string& phrase : phrases)
    for (auto at = text.find(phrase); at != std::string::npos; at = text.find(phrase, at + 1))
      std::replace(&glued[at], &glued[at + phrase.size()], ' ', glue);
  std::string wrapped = wrap(glued, width);
  std::replace(wrapped.begin(), wrapped.end(), glue, ' ');
  return wrapped;
}

Number rows_filled_by(std::string_view text, std::size_t width) {
  Number rows = 1;
  std::size_t column = 0;
  for (const char character : text) {
    if (character == '\n' || column == width) {
      ++rows;
      column = 0;
    }
    if (character != '\n') ++column;
  }
  return rows;
}

std::string two_sentences(const std::string& first, const std::string& second, std::size_t width) {
  return first + (first.size() + 1 + second.size() <= width ? ' ' : '\n') + second;
}

std::string list_of(std::span<const std::string_view> words, std::string_view last_joint) {
  std::string list;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0) list += index + 1 == words.size() ? last_joint : ", ";
    list += words[index];
  }
  return list;
}

std::string align_left(std::string text, std::size_t width) {
  text.resize(std::max(width, text.size()), ' ');
  return text;
}

std::string align_right(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

}  // namespace number_guesser
