// What the program says about itself.
#pragma once

#include <string>

#include "number_guesser/options.hpp"

namespace number_guesser {

/// The reply to `--help`.
[[nodiscard]] std::string_view usage_text();

/// The reply to `help` at a prompt of `game`.
[[nodiscard]] std::string game_help(Command game);

}  // namespace number_guesser
