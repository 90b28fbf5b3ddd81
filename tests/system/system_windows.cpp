// What only Windows does. It is a program of its own, because it needs a console.
#include <windows.h>

#include <atomic>
#include <bitset>
#include <iostream>
#include <sstream>
#include <thread>

#include "history/saver.hpp"
#include "io/text.hpp"
#include "number_guesser/number_guesser.hpp"
#include "number_guesser/terminal.hpp"
#include "os/folders.hpp"
#include "os/hold.hpp"
#include "support/append_rounds.hpp"
#include "support/scratch_folder.hpp"
#include "system/check.hpp"

namespace number_guesser {
namespace {

namespace fs = std::filesystem;

HANDLE open_with(const fs::path& file, DWORD sharing) {
  return CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, sharing, nullptr, OPEN_EXISTING, 0,
                     nullptr);
}

SavedRound win_in(Number guesses) { return {"2026-12-25", {Rules{}, Outcome::won, guesses}}; }

std::string error_of_saving(const fs::path& file) {
  Destination destination{file};
  const auto error = append_rounds(destination, std::vector{win_in(4)});
  return error ? error->what() : "";
}

void check_held_file_is_locked(const fs::path& file, DWORD sharing) {
  check(error_of_saving(file).empty(), "saving to a free file");
  HANDLE holder = open_with(file, sharing);
  const std::string message = error_of_saving(file);
  CloseHandle(holder);
  check(message.ends_with(": another program has locked it."), "a lock, not: " + message);
}

void check_round_waits_for_unshared_file(const fs::path& folder) {
  const fs::path history = folder / "open in a spreadsheet.csv";
  const HistoryFiles files = files_of(history, folder / "data");
  const fs::path& spare = files.spares.back();
  const std::string header = std::string(history_header) + '\n';
  const std::string first_row = "2026-12-25,classic,,1,80,,won,1\n";
  write_file(history, header);
  std::string warnings;
  const auto warn = [&](std::string_view text) { warnings += text; };

  HANDLE holder = open_with(history, 0);
  Saver first_sitting(files, warn);
  first_sitting.save(win_in(1));
  first_sitting.close();
  CloseHandle(holder);
  check(read_file(spare) == header + first_row, "the round waits");
  check(warnings.ends_with(display(spare) + " until a save works."), "a warning: " + warnings);

  Saver(files, warn).save(win_in(2));
  check(read_file(history) == header + first_row + "2026-12-25,classic,,1,80,,won,2\n",
        "the next sitting moves it in");
  check(!fs::exists(spare), "the spare file is gone");
}

/// Only the path's text is worked on, so no server is looked up.
void check_data_folder_may_be_on_server() {
  const wchar_t* const folder = LR"(\\server\share\ann)";
  SetEnvironmentVariableW(L"LOCALAPPDATA", folder);
  check(os::data_folder().native() == folder, "a UNC path is a data folder");
  check(os::one_spelling_of(folder).native() == folder, "it stays on its server");
  SetEnvironmentVariableW(L"LOCALAPPDATA", LR"(\ann)");
  check(os::data_folder().empty(), "a path with no drive is none");
}

void check_lost_drive_is_out_of_reach() {
  // The list of letters is asked and not each drive, because one may be on a server.
  const std::bitset<26> letters_in_use(GetLogicalDrives());
  std::string history = R"(Z:\class\ann.csv)";
  while (letters_in_use.test(static_cast<std::size_t>(history[0] - 'A'))) --history[0];
  check(is_out_of_reach({.history = history, .origin = PathOrigin::chosen}),
        "a history on a drive that is gone is out of reach");
  // To ask about a server would log on to it. If it is gone, MinGW's search ends at this folder.
  check(!os::may_write_to(R"(\)"), "the folder above a server is not the current drive's");
}

DWORD WINAPI close_shortly(void* handle) {
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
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

void check_write_waits_for_shared_lock(const fs::path& file) {
  HANDLE holder = open_with(file, FILE_SHARE_READ | FILE_SHARE_WRITE);
  OVERLAPPED start{};
  check(LockFileEx(holder, 0, 0, MAXLONG, 0, &start) != 0, "taking a shared lock");
  CloseHandle(CreateThread(nullptr, 0, close_shortly, holder, 0, nullptr));
  check(error_of_saving(file).empty(), "saving once the shared lock is released");
}

/// A game that reads, or tries for the lock, must not be in the way of the one that writes.
void check_opening_locks_no_rows(const fs::path& file) {
  std::atomic<bool> is_done = false;
  std::thread other_game([&] {
    while (!is_done)
      for (const auto access : {os::Access::read, os::Access::append})
        (void)os::try_to_open(file, access);
  });
  HANDLE writer = open_with(file, FILE_SHARE_READ | FILE_SHARE_WRITE);
  int refusals = 0;
  for (int write = 0; write < 5000; ++write) {
    OVERLAPPED start{};
    if (LockFileEx(writer, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, MAXLONG, 0,
                   &start) == 0)
      ++refusals;
    UnlockFileEx(writer, 0, MAXLONG, 0, &start);
  }
  CloseHandle(writer);
  is_done = true;
  other_game.join();
  check(refusals == 0, "no write would be refused, but " + std::to_string(refusals) + " were");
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

void check_only_typing_counts_as_keys() {
  HANDLE keyboard = open_with("CONIN$", FILE_SHARE_READ | FILE_SHARE_WRITE);
  SetStdHandle(STD_INPUT_HANDLE, keyboard);
  const auto hold = terminal::hold();
  const auto keys_after = [&](const INPUT_RECORD& event) {
    DWORD count = 0;
    check(WriteConsoleInputW(keyboard, &event, 1, &count) != 0, "sending an event");
    const terminal::Keys keys = hold->discard_keys();
    check(GetNumberOfConsoleInputEvents(keyboard, &count) != 0 && count == 0, "none is left");
    return keys;
  };
  INPUT_RECORD event{};
  event.Event.KeyEvent = {TRUE, 1, '8', 0, {L'8'}, 0};
  for (const WORD type : {WORD{MOUSE_EVENT}, WORD{FOCUS_EVENT}}) {
    event.EventType = type;
    check(keys_after(event) == terminal::Keys::none, "the mouse and the focus are no keys");
  }
  event.EventType = KEY_EVENT;
  check(keys_after(event) == terminal::Keys::discarded, "a digit is a key");
  event.Event.KeyEvent.bKeyDown = FALSE;
  check(keys_after(event) == terminal::Keys::none, "letting go of a key is none");
}

/// Presses each key on the console that is our input.
void type_keys(std::wstring_view keys) {
  for (const wchar_t key : keys) {
    INPUT_RECORD event{};
    event.EventType = KEY_EVENT;
    event.Event.KeyEvent = {TRUE, 1, key == L'\r' ? WORD{VK_RETURN} : WORD{0}, 0, {key}, 0};
    DWORD count = 0;
    check(WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &event, 1, &count) != 0, "typing");
  }
}

void check_ctrl_z_ends_input_only_by_itself() {
  SetStdHandle(STD_INPUT_HANDLE, open_with("CONIN$", FILE_SHARE_READ | FILE_SHARE_WRITE));
  const std::wstring ctrl_z = L"\x1A";
  const std::wstring one_whole_read(512, L'7');
  for (const std::wstring& line : {ctrl_z + L"20", L"20" + ctrl_z, ctrl_z + ctrl_z,
                                   one_whole_read + ctrl_z, std::wstring(L"5"), ctrl_z})
    type_keys(line + L'\r');
  type_keys(L"20\r");  // This would win, if the input went on.
  std::ostringstream said;
  Console console(terminal::input(), said, {});
  const Result result = NumberGuesser(0).play_classic_round(console, 20);
  check(result.outcome == Outcome::quit && result.score == 1,
        "four lines are refused, one is a guess, and then the input ends:\n" + said.str());
}

}  // namespace
}  // namespace number_guesser

int main() {
  using namespace number_guesser;
  int status = 0;
  try {
    const ScratchFolder folder;
    check_held_file_is_locked(folder.path() / "history.csv", FILE_SHARE_READ);
    check_held_file_is_locked(folder.path() / "history.csv", 0);
    check_locked_bytes_are_waited_for(folder.path() / "history.csv");
    check_write_waits_for_shared_lock(folder.path() / "history.csv");
    check_opening_locks_no_rows(folder.path() / "history.csv");
    check_round_waits_for_unshared_file(folder.path());
    check_data_folder_may_be_on_server();
    check_lost_drive_is_out_of_reach();
    check_system_message(folder.path());
    AllocConsole();  // Does nothing if there is one already.
    check_keyboard_is_muted();
    check_only_typing_counts_as_keys();
    check_ctrl_z_ends_input_only_by_itself();
    check_warnings_are_utf8();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    status = 1;
  }
  // The user's shell shares this console, and would run any keys that are left as a command.
  FlushConsoleInputBuffer(open_with("CONIN$", FILE_SHARE_READ | FILE_SHARE_WRITE));
  return status;
}
