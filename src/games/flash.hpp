// Shows a sequence for a moment and leaves no trace of it.
#pragma once

#include <chrono>
#include <functional>
#include <span>

#include "number_guesser/console.hpp"
#include "number_guesser/rules.hpp"
#include "os/hold.hpp"

namespace number_guesser {

struct Timing {
  std::chrono::milliseconds interval;  ///< Before each number; 0 means no waiting at all.
  terminal::TakeHold hold;
  std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

/// One or more two-digit numbers, side by side. It throws away any keys that are typed meanwhile.
terminal::Keys flash(Console& console, std::span<const Number> numbers, const Timing& timing);

}  // namespace number_guesser
