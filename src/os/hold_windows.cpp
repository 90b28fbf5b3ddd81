#include <windows.h>

#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

#include "os/hold.hpp"
#include "os/shared_windows.hpp"
#include "os/signals.hpp"

namespace number_guesser::terminal {
namespace {

using namespace std::chrono_literals;

// The Ctrl-C handler may restore the keyboard from a thread of its own, so these are global.
std::atomic<HANDLE> muted_keyboard = nullptr;
std::atomic<DWORD> mode_before_muting = 0;

/// With line input, Ctrl-S or Pause would freeze the numbers on screen; with quick edit, a click
/// would. They do so even if our input is a pipe, so this opens the console's own.
void mute_keyboard() {
  HANDLE keyboard =
      CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                  nullptr, OPEN_EXISTING, 0, nullptr);
  if (keyboard == INVALID_HANDLE_VALUE) return;
  DWORD mode = 0;
  if (muted_keyboard != nullptr || GetConsoleMode(keyboard, &mode) == 0) {
    CloseHandle(keyboard);
    return;
  }
  // Without this flag the console does not tell its editing modes, so we put back the usual ones.
  if ((mode & ENABLE_EXTENDED_FLAGS) == 0)
    mode |= ENABLE_EXTENDED_FLAGS | ENABLE_QUICK_EDIT_MODE | ENABLE_INSERT_MODE;
  mode_before_muting = mode;
  muted_keyboard = keyboard;
  SetConsoleMode(keyboard,
                 mode & ~DWORD{ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_QUICK_EDIT_MODE});
}

/// The console also reports the mouse, the focus, Shift alone, and the release of the Enter that
/// began the show.
bool is_typing(const INPUT_RECORD& event) {
  return event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown != 0 &&
         event.Event.KeyEvent.uChar.UnicodeChar != 0;
}

class WindowsHold final : public Hold {
 public:
  WindowsHold() { mute_keyboard(); }

  ~WindowsHold() override { restore_keyboard(); }

  Wait wait(std::chrono::milliseconds duration) override {
    const auto end = std::chrono::steady_clock::now() + duration;
    while (!os::is_ending() && std::chrono::steady_clock::now() < end)
      std::this_thread::sleep_for(10ms);
    return os::is_ending() ? Wait::interrupted : Wait::finished;
  }

  Keys discard_keys() override {
    HANDLE keyboard = GetStdHandle(STD_INPUT_HANDLE);
    Keys keys = Keys::none;
    INPUT_RECORD event{};
    DWORD count = 0;
    // These calls fail on a pipe or a file.
    while (GetNumberOfConsoleInputEvents(keyboard, &count) != 0 && count > 0 &&
           ReadConsoleInputW(keyboard, &event, 1, &count) != 0)
      if (is_typing(event)) keys = Keys::discarded;
    return keys;
  }
};

}  // namespace

std::unique_ptr<Hold> hold() { return std::make_unique<WindowsHold>(); }

void restore_keyboard() {
  HANDLE keyboard = muted_keyboard.exchange(nullptr);
  if (keyboard == nullptr) return;
  SetConsoleMode(keyboard, mode_before_muting);
  CloseHandle(keyboard);
}

}  // namespace number_guesser::terminal
