// What the game asks of the operating system beyond the released header.
#pragma once

#include "io/dates.hpp"
#include "number_guesser/terminal.hpp"

namespace number_guesser::terminal {

/// The date where the player is.
[[nodiscard]] Date today();

/// From now on Ctrl-C, a closed window or SIGTERM only ends the input, so that the program leaves
/// by its usual way and saves what it has. It must then call `end_if_asked`.
void postpone_endings();

/// Whether such a signal has come.
[[nodiscard]] bool is_ending();

/// If one has, ends the process as that signal would have.
void end_if_asked();

}  // namespace number_guesser::terminal
