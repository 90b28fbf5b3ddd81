#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>

#include "number_guesser/terminal.hpp"
#include "os/environment.hpp"
#include "os/shared_windows.hpp"
#include "os/signals.hpp"

namespace number_guesser::terminal {
namespace {

/// Empty unless the stream is a console. `_isatty` would also accept the null device.
std::optional<DWORD> console_mode(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

SIZE window_of(DWORD stream) {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (GetConsoleScreenBufferInfo(GetStdHandle(stream), &info) == 0) return {};
  const SMALL_RECT& edges = info.srWindow;
  return {edges.Right - edges.Left + 1, edges.Bottom - edges.Top + 1};
}

// `restore_console` is called on the way out, with no argument, so these are global.
const std::optional<DWORD> original_mode = console_mode(STD_OUTPUT_HANDLE);
const UINT original_code_page = GetConsoleOutputCP();

/// Noted before `main` runs, to tell later whether the program has given `std::cin` another buffer.
const std::streambuf* const original_input = std::cin.rdbuf();

/// The keyboard as UTF-8. `std::cin` would lose whatever the console's code page lacks.
class Keyboard final : public std::streambuf {
  int_type underflow() override {
    std::array<wchar_t, 512> keys{};
    DWORD count = 0;
    while (count == 0) {  // Ctrl-C ends a read with nothing in it, perhaps before its handler runs.
      if (os::is_ending()) return traits_type::eof();
      const BOOL read = ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), keys.data(),
                                     static_cast<DWORD>(keys.size()), &count, nullptr);
      if (read == 0 && GetLastError() != ERROR_OPERATION_ABORTED) return traits_type::eof();
    }
    const std::wstring_view typed(keys.data(), count);
    const bool starts_line = text_.empty() || text_.ends_with('\n');  // A long one comes in parts.
    // Ctrl-Z ends the input only on a line of its own, since it may have been meant as "undo".
    if (starts_line && typed == L"\x1A\r\n") return traits_type::eof();
    text_ = os::to_utf8(typed);
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return traits_type::to_int_type(text_.front());
  }

  std::string text_;
};

}  // namespace

void restore_console() {
  restore_keyboard();
  if (original_mode) SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), *original_mode);
  SetConsoleOutputCP(original_code_page);
}

Traits prepare() {
  // MinGW's C library would write to a console a byte at a time, which is slow enough to see.
  std::setvbuf(stdout, nullptr, _IOFBF, 4096);
  _setmode(_fileno(stdin), _O_BINARY);  // Text mode would end piped input at a byte 0x1A.
  std::atexit(restore_console);
  os::catch_control_keys();
  if (original_mode || console_mode(STD_ERROR_HANDLE)) SetConsoleOutputCP(CP_UTF8);
  constexpr DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  // Consoles older than Windows 10 refuse the mode, and get blank lines instead.
  const bool understands_escapes =
      original_mode && os::environment("TERM") != "dumb" &&
      SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), *original_mode | escapes) != 0;
  return {console_mode(STD_INPUT_HANDLE).has_value(), original_mode.has_value(),
          understands_escapes};
}

std::istream& input() {
  static Keyboard keyboard;
  static std::istream typed(&keyboard);
  const bool is_keyboard = std::cin.rdbuf() == original_input && console_mode(STD_INPUT_HANDLE);
  return is_keyboard ? typed : std::cin;
}

int width() { return window_of(STD_OUTPUT_HANDLE).cx; }
int height() { return window_of(STD_OUTPUT_HANDLE).cy; }
int error_width() { return window_of(STD_ERROR_HANDLE).cx; }

}  // namespace number_guesser::terminal
