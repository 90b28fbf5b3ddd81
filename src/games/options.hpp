// What was asked for, on the command line or at a prompt, as data.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "io/text.hpp"
#include "number_guesser/number_guesser.hpp"

namespace number_guesser {

enum class Command { play, stats, help, version };
enum class Saving { on, off };

/// How many a player may tell when the computer guesses.
enum class Lies { none, one };

/// The values of --min, --max and --secret.
struct KnownNumbers {
  std::optional<Number> lowest;
  std::optional<Number> highest;
  std::optional<Number> secret;

  /// As wide as the known bounds allow.
  Range range() const {
    return {lowest.value_or(widest_range.low), highest.value_or(widest_range.high)};
  }
};

struct Options {
  Command command = Command::play;
  std::string name = "classic";  ///< Of the game, or "stats".
  std::optional<std::uint64_t> seed;
  std::optional<Colour> colour;  ///< Empty for `auto`.
  LineStyle line_style;
  KnownNumbers known;
  std::optional<Number> attempts;
  std::optional<Difficulty> difficulty;
  Direction direction = Direction::forward;
  std::optional<std::chrono::milliseconds> pace;
  std::optional<std::string> history;
  Saving saving = Saving::on;
  Pictures pictures = Pictures::on;
  Hint hint = Hint::within_one;
  Lies lies = Lies::none;
  std::string topic = {};  ///< The game that `help liar` asks about; empty for the general help.
};

/// Its message is one sentence that names the cause.
struct UsageError : std::runtime_error {
  explicit UsageError(const std::string& cause, std::string advice = "")
      : runtime_error(printable(cause) + '.'), way_out(std::move(advice)) {}

  std::string way_out;  ///< What to type instead, if that is known. It goes on from the message.
};

}  // namespace number_guesser
