// The command line, one argument per line.
#undef NDEBUG  // The assertions are the checks, so an editor has to see them too.
#include <cassert>
#include <sstream>

#include "cli/command_line.hpp"

namespace number_guesser {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::istringstream lines(std::string(data, data + size));
  std::vector<std::string> arguments;
  for (std::string line; std::getline(lines, line);) arguments.push_back(line);
  try {
    const Options options = parse_options(arguments);
    const Range range = options.name == "classic" ? classic_range : options.known.range();
    assert(range.contains(options.known.secret.value_or(range.low)));
    assert(attempt_limits.contains(options.attempts.value_or(1)));
    const std::string line = NumberGuesser::render_line(1, 80, options.line_style);
    assert(printable(line) == line);
  } catch (const UsageError& error) {
    assert(printable(error.what()) == error.what());
  }
  return 0;
}

}  // namespace number_guesser
