// A Console over string streams.
#pragma once

#include <sstream>
#include <string>

#include "number_guesser/console.hpp"
#include "support/printout.hpp"

namespace number_guesser {

inline constexpr terminal::Traits on_terminal{true, true, true};

struct ScriptedConsole {
  explicit ScriptedConsole(const std::string& typed, terminal::Traits traits = {}, int width = 80)
      : in(typed),
        console(in, out,
                {.traits = traits,
                 .terminal_width = [=] { return width; },
                 .terminal_height = [] { return 0; }}) {}

  std::string text() const { return out.str(); }

  std::istringstream in;
  Printout out;
  Console console;
};

}  // namespace number_guesser
