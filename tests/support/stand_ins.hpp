// What a test gives the games in place of the real keyboard, clock and standard error.
#pragma once

#include "cli/session.hpp"
#include "support/make_date.hpp"

namespace number_guesser {

inline void ignore_warning(std::string_view /*warning*/) {}

/// It leaves the keyboard alone, and takes no time.
class InstantHold : public terminal::Hold {
 public:
  terminal::Wait wait(std::chrono::milliseconds /*duration*/) override {
    return terminal::Wait::finished;
  }
  terminal::Keys discard_keys() override { return terminal::Keys::none; }
};

inline std::unique_ptr<terminal::Hold> instant_hold() { return std::make_unique<InstantHold>(); }

/// Pipes, on 1 January 2027. A test changes what else it needs.
inline Surroundings surroundings_of(std::istream& in, std::ostream& out) {
  return {.in = in,
          .out = out,
          .traits = {},
          .warn = ignore_warning,
          .today = [] { return make_date(2027, 1, 1); },
          .hold = instant_hold,
          .terminal_width = [] { return 0; },
          .terminal_height = [] { return 0; },
          .folder_for_spares = {}};
}

}  // namespace number_guesser
