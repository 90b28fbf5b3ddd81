// A whole sitting over string streams, on a history that is only read.
#pragma once

#include "support/history_file.hpp"
#include "support/play_session.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {

/// The date is 1 January 2027.
inline void sit_at(std::istream& in, std::ostream& out, std::vector<std::string> arguments,
                   terminal::Traits traits, int width = 80, int height = 24) {
  const HistoryFile file(version_2);
  arguments.insert(arguments.end(),
                   {"--history", display(file.path), "--no-save", "--color=never"});
  Surroundings world = surroundings_of(in, out);
  world.traits = traits;
  world.terminal_width = [width] { return width; };
  world.terminal_height = [height] { return height; };
  Session session(parse_options(arguments), world);
  play_session(session);
}

/// What the program writes in such a sitting. The README promises it, with its first two arguments.
inline std::string sitting(const std::vector<std::string>& arguments, const std::string& typed,
                           terminal::Traits traits = {}, int width = 80, int height = 24) {
  std::istringstream in(typed);
  Printout out;
  sit_at(in, out, arguments, traits, width, height);
  return out.str();
}

}  // namespace number_guesser
