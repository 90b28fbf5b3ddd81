// The command line as data.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include "number_guesser/number_guesser.hpp"
#include "number_guesser/questions.hpp"

namespace number_guesser {

/// `Options::name` tells the other games apart.
enum class Command { classic, custom, memory, stats, help, version, other_game };
enum class Saving { on, off };

struct Options {
  Command command = Command::classic;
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
  std::string name = "classic";  ///< Of the game, or "stats".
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

/// Throws UsageError.
[[nodiscard]] Options parse_options(std::span<const std::string> arguments);

/// Whether a round played under `options` belongs in the history. Practice does not.
[[nodiscard]] bool should_save(const Result& result, const Options& options);

}  // namespace number_guesser
