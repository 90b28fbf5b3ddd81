#include "support/screen.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace number_guesser {
namespace {

struct Screen {
  std::vector<std::string> rows{""};
  std::size_t row = 0;
  std::size_t column = 0;

  void line_feed() { rows.resize(std::max(rows.size(), ++row + 1)); }

  void put(char letter, std::size_t columns) {
    if (letter == '\n') return line_feed();
    if (letter == '\r' || column == columns) column = 0;
    if (letter == '\r') return;
    rows[row].resize(std::max(rows[row].size(), column + 1), ' ');
    rows[row][column++] = letter;
  }
};

}  // namespace

std::string left_to_see(std::string_view output, std::size_t columns, AlternateScreen alternate) {
  Screen screen;
  Screen saved;
  for (std::size_t at = 0; at < output.size(); ++at) {
    if (output[at] != '\033') {
      if (screen.column == columns && output[at] >= ' ') screen.line_feed();
      screen.put(output[at], columns);
      continue;
    }
    const std::size_t last = output.find_first_not_of("[?;0123456789", at + 1);
    const std::string code(output.substr(at + 1, last - at));
    at = last;
    if (code == "[A") {
      screen.row -= std::min<std::size_t>(screen.row, 1);
    } else if (code == "[2K") {
      screen.rows[screen.row].clear();
    } else if (code == "[?1049h" || code == "[?1049l") {
      if (alternate == AlternateScreen::present) std::swap(screen, saved);
    } else if (!code.ends_with('m')) {
      throw std::runtime_error("unexpected escape code " + code);
    }
  }
  while (!screen.rows.empty() && screen.rows.back().empty()) screen.rows.pop_back();
  std::string text;
  for (const std::string& row : screen.rows) text += row + '\n';
  return text;
}

}  // namespace number_guesser
