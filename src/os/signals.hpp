// Lets the program save what it has before Ctrl-C or the like ends it.
#pragma once

namespace number_guesser::os {

/// From now on Ctrl-C, Ctrl-\, a closed window or SIGTERM only ends the input, so that the program
/// leaves by its usual way and saves what it has. It must then call `end_if_asked`.
void postpone_endings();

/// Whether such a signal has come.
[[nodiscard]] bool is_ending();

/// If one has, ends the process as that signal would have.
void end_if_asked();

}  // namespace number_guesser::os
