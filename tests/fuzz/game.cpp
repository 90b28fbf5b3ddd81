// A whole game's input. The first byte picks the game, and the second the terminal's width.
#undef NDEBUG  // The assertions are the checks, so an editor has to see them too.
#include <cassert>

#include "support/make_date.hpp"
#include "support/play_session.hpp"
#include "support/scratch_folder.hpp"

namespace number_guesser {
namespace {

const std::vector<std::vector<std::string>> launches{
    {"classic", "--seed=42"},
    {"custom", "--seed=42"},
    {"custom", "--seed=42", "--no-hint", "--attempts=40"},
    {"memory", "--seed=42", "--pace=0"},
    {"memory", "--seed=42", "--pace=0", "--backward", "--no-pictures"},
    {"liar", "--seed=42"},
    {"liar", "--seed=42", "--difficulty=hard", "--no-pictures"},
    {"daily"},
    {"reverse"},
    {"reverse", "--one-lie"},
    {"reverse", "--min=-1000000000", "--max=1000000000"}};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const ScratchFolder folder;
  if (size < 2) return 0;
  const std::string typed(data + 2, data + size);
  std::vector<std::string> arguments = launches[data[0] % launches.size()];
  arguments.insert(arguments.end(), {"--no-save", "--history", display(folder.path() / "none")});

  std::istringstream in(typed);
  std::ostringstream out;
  const int width = data[1] / 2;
  Surroundings world = surroundings_of(in, out);
  world.traits.output_is_terminal = true;
  world.today = [] { return make_date(2026, 12, 25); };
  world.terminal_width = [width] { return width; };
  Session session(parse_options(arguments), world);
  play_session(session);
  assert(out.str().ends_with('\n'));
  std::istringstream output(out.str());
  for (std::string line; std::getline(output, line);) assert(printable(line) == line);
  return 0;
}

}  // namespace number_guesser
