// A question that this process cannot ask for itself, such as whether its own lock keeps others
// out.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <functional>

#include "support/catch.hpp"

namespace number_guesser {

inline bool is_so_in_other_process(const std::function<bool()>& question) {
  const pid_t child = fork();
  if (child == 0) _exit(question() ? 0 : 1);
  REQUIRE(child > 0);
  int status = -1;
  waitpid(child, &status, 0);
  REQUIRE(WIFEXITED(status));
  return WEXITSTATUS(status) == 0;
}

}  // namespace number_guesser
