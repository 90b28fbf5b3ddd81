// Usage: job_control PROGRAM
// Does what an interactive shell does about Ctrl-Z, which not every sh will do for a script.
// When the program stops, this says whether it left the terminal as it found it, and waits for one
// of the commands `fg`, `bg` and `kill`.
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>

namespace {

termios terminal_settings() {
  termios settings{};
  tcgetattr(STDIN_FILENO, &settings);
  return settings;
}

bool are_same(const termios& left, const termios& right) {
  return left.c_iflag == right.c_iflag && left.c_oflag == right.c_oflag &&
         left.c_cflag == right.c_cflag && left.c_lflag == right.c_lflag &&
         std::memcmp(left.c_cc, right.c_cc, sizeof left.c_cc) == 0;
}

[[noreturn]] void become_job(const char* program) {
  setpgid(0, 0);
  tcsetpgrp(STDIN_FILENO, getpid());
  std::signal(SIGTTOU, SIG_DFL);
  execl(program, program, nullptr);
  _exit(127);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::signal(SIGTTOU, SIG_IGN);  // Or taking the terminal from the background would stop us.
  const termios before = terminal_settings();
  const pid_t job = fork();
  if (job < 0) return 1;
  if (job == 0) become_job(argv[1]);

  int status = 0;
  while (waitpid(job, &status, WUNTRACED) == job && WIFSTOPPED(status)) {
    tcsetpgrp(STDIN_FILENO, getpgrp());
    std::puts(are_same(before, terminal_settings()) ? "stopped: restored" : "stopped: changed");
    std::string command;
    if (!std::getline(std::cin, command)) return 1;
    if (command == "fg") tcsetpgrp(STDIN_FILENO, job);
    if (command == "kill") kill(-job, SIGTERM);
    kill(-job, SIGCONT);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
