// Usage: closing_tests CASE
// The window closes, or Ctrl-C comes, while a write waits. Each case is a process of its own, since
// nothing takes that back. A pipe that nobody reads stands in for a paused console.
#include <windows.h>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <thread>

#include "number_guesser/terminal.hpp"
#include "os/signals.hpp"
#include "system/check.hpp"

namespace number_guesser {
namespace {

using namespace std::chrono_literals;

struct Pipe {
  HANDLE read_end = nullptr;
  HANDLE write_end = nullptr;
};

/// It is more than a pipe holds.
constexpr DWORD text_size = 100'000;

Pipe pipe_in_place_of(DWORD stream) {
  Pipe pipe;
  check(CreatePipe(&pipe.read_end, &pipe.write_end, nullptr, 0) != 0, "making a pipe");
  SetStdHandle(stream, pipe.write_end);
  return pipe;
}

/// Whether it worked.
bool write_text(const Pipe& pipe) {
  const std::string text(text_size, '.');
  DWORD count = 0;
  return WriteFile(pipe.write_end, text.data(), text_size, &count, nullptr) != 0;
}

/// It is called when the game's handler has given up waiting.
BOOL WINAPI fail_as_too_late(DWORD /*event*/) {
  std::cerr << "failed: the write was still waiting at the deadline\n";
  std::_Exit(1);
}

/// Windows delivers an event by starting a thread in CtrlRoutine, which calls the handlers.
void deliver(DWORD event) {
  using Routine = DWORD(WINAPI*)(ULONG_PTR);
  const FARPROC found = GetProcAddress(GetModuleHandleW(L"kernelbase.dll"), "CtrlRoutine");
  check(found != nullptr, "finding CtrlRoutine");
  SetConsoleCtrlHandler(nullptr, FALSE);  // A test runner may have left Ctrl-C ignored.
  SetConsoleCtrlHandler(fail_as_too_late, TRUE);
  (void)terminal::prepare();
  os::postpone_endings();
  // A cast by way of this type is the one that compilers do not warn of.
  std::thread(reinterpret_cast<Routine>(reinterpret_cast<void (*)()>(found)), event).detach();
  while (!os::is_ending()) std::this_thread::sleep_for(10ms);
}

void check_closing_releases(DWORD stream) {
  const Pipe pipe = pipe_in_place_of(stream);
  deliver(CTRL_CLOSE_EVENT);
  check(!write_text(pipe) && GetLastError() == ERROR_OPERATION_ABORTED, "the write is cancelled");
}

void check_ctrl_c_loses_no_output() {
  const Pipe pipe = pipe_in_place_of(STD_OUTPUT_HANDLE);
  deliver(CTRL_C_EVENT);
  std::thread([pipe] {
    std::this_thread::sleep_for(200ms);  // The handler has gone round several times by then.
    std::string text(text_size, ' ');
    DWORD count = 0;
    while (ReadFile(pipe.read_end, text.data(), text_size, &count, nullptr) != 0) continue;
  }).detach();
  check(write_text(pipe), "the write waits for its reader");
}

void run_case(std::string_view name) {
  if (name == "close-with-output-paused") return check_closing_releases(STD_OUTPUT_HANDLE);
  if (name == "close-with-errors-paused") return check_closing_releases(STD_ERROR_HANDLE);
  check(name == "ctrl-c-with-output-paused", "there is such a case");
  check_ctrl_c_loses_no_output();
}

}  // namespace
}  // namespace number_guesser

int main(int argc, char** argv) {
  try {
    number_guesser::run_case(argc == 2 ? argv[1] : "");
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
