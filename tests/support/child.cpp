#include "support/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "support/printout.hpp"

// tests/CMakeLists.txt writes these two.
#include "folder_of_test_programs.hpp"
#include "path_of_game.hpp"

namespace number_guesser {
namespace {

int checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

int private_to_us(int descriptor) {
  checked(fcntl(checked(descriptor), F_SETFD, FD_CLOEXEC));
  return descriptor;
}

struct Pipe {
  int read_end;
  int write_end;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked(pipe(ends.data()));
  return {private_to_us(ends[0]), private_to_us(ends[1])};
}

}  // namespace

std::chrono::milliseconds patience() {
  const char* seconds = std::getenv("TEST_PATIENCE");
  return std::chrono::seconds(seconds != nullptr ? std::stoi(seconds) : 10);
}

void wait_until(const std::function<bool()>& is_so) {
  for (auto left = patience().count(); left > 0 && !is_so(); --left) usleep(1'000);
}

Child::Child(const std::string& command, Pipes /*pipes*/) {
  const Pipe in = make_pipe();
  const Pipe out = make_pipe();
  pid_ = checked(fork());
  if (pid_ == 0) {
    setsid();  // A group of its own, which the watchdog can kill as a whole.
    become_shell(command, in.read_end, out.write_end);
  }
  close(out.write_end);
  shared_input_ = in.read_end;
  to_child_ = in.write_end;
  from_child_ = out.read_end;
  start_watchdog();
}

Child::Child(const std::string& command, Terminal terminal)
    : to_child_(private_to_us(posix_openpt(O_RDWR | O_NOCTTY))),
      from_child_(private_to_us(dup(to_child_))) {
  checked(grantpt(to_child_));
  checked(unlockpt(to_child_));
  const int device =
      private_to_us(open(ptsname(to_child_), O_RDWR | O_NOCTTY | terminal.leftover_flags));
  const winsize size{terminal.rows, terminal.columns, 0, 0};
  checked(ioctl(device, TIOCSWINSZ, &size));
  pid_ = checked(fork());
  if (pid_ == 0) {
    setsid();
    ioctl(device, TIOCSCTTY, 0);
    become_shell(command, device, device);
  }
  close(device);
  start_watchdog();
}

/// A test that Ctrl-C ends runs no destructor, but the system still closes its pipes.
void Child::start_watchdog() {
  // The shell is named beside its group, which it may not have made yet.
  const std::string shell = std::to_string(pid_);
  const std::string script = "read line; kill -s KILL -- " + shell + " -" + shell + " 2>&-";
  const Pipe lifeline = make_pipe();
  watchdog_ = checked(fork());
  if (watchdog_ == 0) {
    setsid();  // Out of Ctrl-C's reach.
    dup2(lifeline.read_end, STDIN_FILENO);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  close(lifeline.read_end);
  lifeline_ = lifeline.write_end;
}

void Child::become_shell(const std::string& command, int in, int out) const {
  dup2(in, STDIN_FILENO);
  dup2(out, STDOUT_FILENO);
  dup2(out, STDERR_FILENO);
  // A test runner in the background may have left these ignored.
  for (const int number : {SIGINT, SIGQUIT, SIGTSTP, SIGPIPE, SIGHUP, SIGTERM})
    std::signal(number, SIG_DFL);
  // A loop that prints to a file must not fill the disk.
  const rlimit largest_file{10 * most_output, 10 * most_output};
  setrlimit(RLIMIT_FSIZE, &largest_file);
  const std::filesystem::path programs = folder_of_test_programs;
  setenv("GAME", std::filesystem::path(path_of_game).c_str(), 1);
  setenv("PAUSED_MEMORY", (programs / "paused_memory").c_str(), 1);
  setenv("STUCK_GAME", (programs / "stuck_game").c_str(), 1);
  setenv("JOB_CONTROL", (programs / "job_control").c_str(), 1);
  setenv("FAULTY_GAME", (programs / "faulty_game").c_str(), 1);
  setenv("HOME", home().c_str(), 1);
  setenv("TERM", "xterm", 1);
  unsetenv("XDG_DATA_HOME");
  unsetenv("NO_COLOR");
  // TEST_SHELL=bash shows how the tests fare where /bin/sh is bash.
  const char* shell = std::getenv("TEST_SHELL");
  if (chdir(home().c_str()) == 0)
    execlp(shell != nullptr ? shell : "/bin/sh", "sh", "-c", command.c_str(), nullptr);
  _exit(127);
}

Child::~Child() {
  close(to_child_);
  close(from_child_);
  close(shared_input_);
  close(lifeline_);
  waitpid(watchdog_, nullptr, 0);
  waitpid(pid_, nullptr, 0);
}

void Child::type(std::string_view keys) const {
  checked(static_cast<int>(write(to_child_, keys.data(), keys.size())));
}

bool Child::read_more(const std::string& awaited) {
  if (output_.size() > most_output) throw std::runtime_error(endless_output_message(output_));
  pollfd ready{from_child_, POLLIN, 0};
  if (poll(&ready, 1, static_cast<int>(patience().count())) != 1)
    throw std::runtime_error("Waited in vain for " + awaited +
                             ". On a slow machine, set TEST_PATIENCE=60 to wait a minute. " +
                             "The output so far:\n" + output_);
  std::array<char, 4096> chunk{};
  const ssize_t count = read(from_child_, chunk.data(), chunk.size());
  if (count > 0) output_.append(chunk.data(), static_cast<std::size_t>(count));
  return count > 0;
}

std::string Child::expect(std::string_view text) {
  const std::string quoted = "'" + std::string(text) + "'";
  while (output_.find(text, matched_) == std::string::npos)
    if (!read_more(quoted)) throw std::runtime_error("There is no " + quoted + " in:\n" + output_);
  std::string before = output_.substr(matched_, output_.find(text, matched_) - matched_);
  matched_ += before.size() + text.size();
  return before;
}

int Child::finish() {
  while (read_more("the program to end")) {
  }
  // WNOWAIT keeps the shell's number from going to another process before the watchdog uses it.
  siginfo_t end{};
  checked(waitid(P_PID, static_cast<id_t>(pid_), &end, WEXITED | WNOWAIT));
  return end.si_code == CLD_EXITED ? end.si_status : 128 + end.si_status;
}

bool Child::terminal_has(unsigned flag) const {
  termios settings{};
  checked(tcgetattr(to_child_, &settings));
  return (settings.c_lflag & flag) != 0;
}

void Child::kill(int signal) const { ::kill(pid_, signal); }

}  // namespace number_guesser
