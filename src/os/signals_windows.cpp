#include <windows.h>

#include <atomic>
#include <chrono>
#include <thread>

#include "os/shared_windows.hpp"
#include "os/signals.hpp"

namespace number_guesser::os {
namespace {

using namespace std::chrono_literals;

// The Ctrl-C handler runs on a thread of its own and takes no argument, so these are global.
std::atomic<bool> asked_to_end = false;
std::atomic<bool> endings_are_postponed = false;

/// A read or a write that waits would keep the game from saving.
void fail_waiting_calls(DWORD stream) { CancelIoEx(GetStdHandle(stream), nullptr); }

/// Windows ends the process when this returns, so it gives the game time to end by itself:
/// four of the five seconds that a closed console allows.
BOOL WINAPI on_control_key(DWORD event) {
  asked_to_end = true;
  const auto deadline = std::chrono::steady_clock::now() + 4s;
  while (endings_are_postponed && std::chrono::steady_clock::now() < deadline) {
    fail_waiting_calls(STD_INPUT_HANDLE);
    // After a click, Ctrl-S or Pause, a write waits. Closing the window does not release it.
    if (event == CTRL_CLOSE_EVENT) {
      fail_waiting_calls(STD_OUTPUT_HANDLE);
      fail_waiting_calls(STD_ERROR_HANDLE);
    }
    std::this_thread::sleep_for(20ms);
  }
  terminal::restore_console();
  return FALSE;
}

}  // namespace

void catch_control_keys() { SetConsoleCtrlHandler(on_control_key, TRUE); }

void postpone_endings() { endings_are_postponed = true; }

bool is_ending() { return asked_to_end; }

void end_if_asked() {
  if (!is_ending()) return;
  terminal::restore_console();
  ExitProcess(STATUS_CONTROL_C_EXIT);
}

void DeadlinePause::stop_clock() {}
void DeadlinePause::restart_clock() {}

}  // namespace number_guesser::os
