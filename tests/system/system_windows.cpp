// What only Windows does. It is a program of its own, because it needs a console.
#include <windows.h>

#include <iostream>

#include "history/writer.hpp"
#include "io/hold.hpp"
#include "io/text.hpp"
#include "number_guesser/terminal.hpp"
#include "support/scratch_folder.hpp"

namespace number_guesser {
namespace {

namespace fs = std::filesystem;

void check(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error("failed: " + what);
}

HANDLE open_with(const fs::path& file, DWORD sharing) {
  return CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, sharing, nullptr, OPEN_EXISTING, 0,
                     nullptr);
}

std::string error_of_saving(const fs::path& file) {
  const auto error = HistoryWriter(file).append("2026-12-25", {Rules{}, Outcome::won, 4});
  return std::string(error ? error->what() : "");
}

void check_held_file_is_locked(const fs::path& file, DWORD sharing) {
  check(error_of_saving(file).empty(), "saving to a free file");
  HANDLE holder = open_with(file, sharing);
  const std::string message = error_of_saving(file);
  CloseHandle(holder);
  check(message.ends_with(": another program has locked it."), "a lock, not: " + message);
}

DWORD WINAPI close_shortly(void* handle) {
  Sleep(200);
  CloseHandle(handle);
  return 0;
}

void check_locked_bytes_are_waited_for(const fs::path& file) {
  HANDLE holder = open_with(file, FILE_SHARE_READ | FILE_SHARE_WRITE);
  OVERLAPPED place{};
  place.Offset = 60;  // In the first round, so that the file's start can be read.
  check(LockFileEx(holder, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &place) != 0, "taking a lock");
  const auto error_of_reading = [&file] {
    const auto error = read_rounds(
        file, [](const SavedRound&) {}, [](std::string_view) {});
    return std::string(error ? error->what() : "");
  };
  for (const std::string& message : {error_of_reading(), error_of_saving(file)})
    check(message.ends_with(": another program has locked it."), "a lock, not: " + message);

  CloseHandle(CreateThread(nullptr, 0, close_shortly, holder, 0, nullptr));
  check(error_of_reading().empty(), "reading once the lock is released");
}

void check_warnings_are_utf8() {
  SetStdHandle(STD_ERROR_HANDLE, open_with("CONOUT$", FILE_SHARE_READ | FILE_SHARE_WRITE));
  SetConsoleOutputCP(437);
  (void)terminal::prepare();
  check(GetConsoleOutputCP() == CP_UTF8, "UTF-8, even if only standard error is the console");
}

void check_system_message(const fs::path& folder) {
  const std::string message = error_of_saving(folder);
  std::cout << message << '\n';
  check(!message.empty() && printable(message) == message, "the message is UTF-8");
  check(message.find_last_not_of(". ") == message.size() - 2, "it ends in one full stop");
}

void check_keyboard_is_muted() {
  HANDLE keyboard = open_with("CONIN$", FILE_SHARE_READ | FILE_SHARE_WRITE);
  const auto mode = [keyboard] {
    DWORD value = 0;
    check(GetConsoleMode(keyboard, &value) != 0, "there is a console");
    return value;
  };
  constexpr DWORD pausing = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_QUICK_EDIT_MODE;
  const DWORD original = mode();
  const DWORD usual = original | pausing | ENABLE_EXTENDED_FLAGS;
  SetConsoleMode(keyboard, usual);
  auto hold = terminal::hold();
  const DWORD held = mode();
  hold.reset();
  const DWORD afterwards = mode();
  SetConsoleMode(keyboard, original);
  check(held == (usual & ~pausing), "Ctrl-S, Pause and clicks cannot freeze the show");
  check(afterwards == usual, "the console's mode is restored");
}

}  // namespace
}  // namespace number_guesser

int main() {
  using namespace number_guesser;
  try {
    const ScratchFolder folder;
    check_held_file_is_locked(folder.path() / "history.csv", FILE_SHARE_READ);
    check_held_file_is_locked(folder.path() / "history.csv", 0);
    check_locked_bytes_are_waited_for(folder.path() / "history.csv");
    check_system_message(folder.path());
    AllocConsole();  // Does nothing if there is one already.
    check_keyboard_is_muted();
    check_warnings_are_utf8();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
