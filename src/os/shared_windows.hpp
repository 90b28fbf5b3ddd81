// What the sources for Windows need of each other.
#pragma once

#include <string>
#include <string_view>

namespace number_guesser {
namespace os {

[[nodiscard]] std::string to_utf8(std::wstring_view wide);

/// From now on, Ctrl-C and a closed window restore the console before they end the process.
void catch_control_keys();

}  // namespace os

// On Ctrl-C, Windows may end the process before any destructor has run. So its handler calls these,
// from a thread of its own.
namespace terminal {

/// Undoes what a Hold has done to the keyboard, if there is one.
void restore_keyboard();

/// Undoes that, and what `prepare` has done.
void restore_console();

}  // namespace terminal
}  // namespace number_guesser
