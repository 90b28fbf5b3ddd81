#include "io/errors.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "io/layout.hpp"
#include "number_guesser/terminal.hpp"

namespace number_guesser {
namespace {

std::string with_program_name(std::string_view message) {
  return "number_guesser: " + std::string(message) + '\n';
}

}  // namespace

void report_warning(std::string_view message) {
  const std::string text = with_program_name(message);
  std::cerr << text;
  // Ctrl-C fails a write that is waiting, and this text may hold the only copy of a round.
  if (std::cerr.bad() && errno == EINTR) {
    std::cerr.clear();
    std::cerr << text;
  }
}

void report_error(std::string_view message, const std::vector<std::string>& paths) {
  const std::string text = with_program_name(message);
  const auto width = static_cast<std::size_t>(std::min(terminal::error_width(), page_width));
  std::cerr << (width > 0 ? wrap_keeping_whole(paths, text, width) : text);
}

}  // namespace number_guesser
