// On Ctrl-C, Windows may end the process before a Hold's destructor has run.
#pragma once

namespace number_guesser::terminal {

/// Undoes what a Hold has done to the keyboard, if there is one. Any thread may call it.
void restore_keyboard();

}  // namespace number_guesser::terminal
