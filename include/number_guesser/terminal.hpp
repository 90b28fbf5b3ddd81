// The standard streams, and the terminal that may be behind them.
#pragma once

#include <istream>

namespace number_guesser::terminal {

struct Traits {
  bool input_is_terminal = false;
  bool output_is_terminal = false;
  bool understands_escapes = false;
};

/// Readies the standard streams. Call it once, before using them.
[[nodiscard]] Traits prepare();

/// Standard input, as UTF-8. If the program has given `std::cin` another buffer, as a test does,
/// this reads from that.
[[nodiscard]] std::istream& input();

/// The terminal's columns and rows right now, or 0 if unknown.
[[nodiscard]] int width();
[[nodiscard]] int height();

/// The columns of the terminal that standard error goes to; 0 if it goes elsewhere.
[[nodiscard]] int error_width();

}  // namespace number_guesser::terminal
