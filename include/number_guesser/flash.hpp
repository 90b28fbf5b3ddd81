// Shows a sequence for a moment and leaves no trace of it.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <span>

#include "number_guesser/console.hpp"

namespace number_guesser {

struct Timing {
  std::chrono::milliseconds interval;  ///< Before each number; 0 means no waiting at all.
  std::function<std::unique_ptr<terminal::Hold>()> hold;
  std::function<std::chrono::steady_clock::time_point()> now = std::chrono::steady_clock::now;
};

/// Two-digit numbers, side by side.
void flash(Console& console, std::span<const Number> numbers, const Timing& timing);

}  // namespace number_guesser
