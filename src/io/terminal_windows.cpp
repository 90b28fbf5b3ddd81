#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "io/dates.hpp"
#include "io/environment.hpp"
#include "io/errors.hpp"
#include "io/hold_windows.hpp"
#include "io/signals.hpp"
#include "number_guesser/terminal.hpp"

namespace number_guesser::terminal {
namespace {

using namespace std::chrono_literals;

std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size =
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                          static_cast<int>(text.size()), nullptr, nullptr);
  return text.substr(0, static_cast<std::size_t>(size));
}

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

// The Ctrl-C handler runs on a thread of its own and takes no argument, so these are global.
std::atomic<bool> asked_to_end = false;
std::atomic<bool> endings_are_postponed = false;
const std::optional<DWORD> original_mode = console_mode(STD_OUTPUT_HANDLE);
const UINT original_code_page = GetConsoleOutputCP();

void restore_console() {
  restore_keyboard();
  if (original_mode) SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), *original_mode);
  SetConsoleOutputCP(original_code_page);
}

/// Windows ends the process when this returns, so it gives the game time to end by itself:
/// four of the five seconds that a closed console allows.
BOOL WINAPI on_control_key(DWORD /*event*/) {
  asked_to_end = true;
  for (int slice = 0; slice < 200 && endings_are_postponed; ++slice) {
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);  // A read that waits for the player fails.
    std::this_thread::sleep_for(20ms);
  }
  restore_console();
  return FALSE;
}

/// The keyboard as UTF-8. `std::cin` would lose whatever the console's code page lacks.
class Keyboard final : public std::streambuf {
  int_type underflow() override {
    std::array<wchar_t, 512> keys{};
    DWORD count = 0;
    while (count == 0) {  // Ctrl-C ends a read with nothing in it, perhaps before its handler runs.
      if (is_ending()) return traits_type::eof();
      const BOOL read = ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), keys.data(),
                                     static_cast<DWORD>(keys.size()), &count, nullptr);
      if (read == 0 && GetLastError() != ERROR_OPERATION_ABORTED) return traits_type::eof();
    }
    if (keys.front() == L'\x1A') return traits_type::eof();  // Ctrl-Z
    text_ = to_utf8({keys.data(), count});
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return traits_type::to_int_type(text_.front());
  }

  std::string text_;
};

}  // namespace

Traits prepare() {
  std::ios::sync_with_stdio(false);
  _setmode(_fileno(stdin), _O_BINARY);  // Text mode would end piped input at a byte 0x1A.
  std::atexit(restore_console);
  SetConsoleCtrlHandler(on_control_key, TRUE);
  if (original_mode || console_mode(STD_ERROR_HANDLE)) SetConsoleOutputCP(CP_UTF8);
  constexpr DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
  // Consoles older than Windows 10 refuse the mode, and get blank lines instead.
  const bool understands_escapes =
      original_mode && environment("TERM") != "dumb" &&
      SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), *original_mode | escapes) != 0;
  return {console_mode(STD_INPUT_HANDLE).has_value(), original_mode.has_value(),
          understands_escapes};
}

std::istream& input() {
  static Keyboard keyboard;
  static std::istream typed(&keyboard);
  return console_mode(STD_INPUT_HANDLE) ? typed : std::cin;
}

int width() { return window_of(STD_OUTPUT_HANDLE).cx; }
int height() { return window_of(STD_OUTPUT_HANDLE).cy; }
int error_width() { return window_of(STD_ERROR_HANDLE).cx; }

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;  // argv has lost whatever the system's code page lacks.
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) words.push_back(to_utf8(wide[index]));
  LocalFree(wide);
  return words;
}

std::string environment(const char* name) {
  const std::filesystem::path wide_name(name);
  std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
  value.resize(
      GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return to_utf8(value);
}

Date today() {
  SYSTEMTIME local{};
  GetLocalTime(&local);
  return make_date(local.wYear, local.wMonth, local.wDay);
}

void postpone_endings() { endings_are_postponed = true; }

bool is_ending() { return asked_to_end; }

void end_if_asked() {
  if (!is_ending()) return;
  restore_console();
  ExitProcess(STATUS_CONTROL_C_EXIT);
}

}  // namespace number_guesser::terminal
