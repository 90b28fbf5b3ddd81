// What the POSIX sources for the terminal share.
#pragma once

#include <cerrno>

#include "os/signals.hpp"

namespace number_guesser::os {

/// Makes a call on the terminal, and makes it again after `fg` or `bg`. Linux does that by itself,
/// but a Mac fails the call with EINTR. A signal that ends the game ends the retries too.
auto despite_stops(const auto& call) {
  auto result = call();
  while (result < 0 && errno == EINTR && !is_ending()) result = call();
  return result;
}

}  // namespace number_guesser::os
