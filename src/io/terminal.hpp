// What the game asks of the operating system beyond the released header.
#pragma once

#include "io/dates.hpp"
#include "number_guesser/terminal.hpp"

namespace number_guesser::terminal {

/// The date where the player is.
[[nodiscard]] Date today();

}  // namespace number_guesser::terminal
