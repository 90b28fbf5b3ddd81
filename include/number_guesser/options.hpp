// The command line as data.
#pragma once

#include <span>
#include <stdexcept>

#include "number_guesser/number_guesser.hpp"
#include "number_guesser/questions.hpp"

namespace number_guesser {

enum class Command { classic, custom, help, version };

struct Options {
  Command command = Command::classic;
  std::optional<std::uint64_t> seed;
  std::optional<Colour> colour;  ///< Empty for `auto`.
  LineStyle line_style;
  KnownNumbers known;
  std::optional<Number> attempts;
  std::optional<Difficulty> difficulty;
};

/// Its message is one sentence that names the cause.
struct UsageError : std::runtime_error {
  explicit UsageError(const std::string& cause) : runtime_error(printable(cause) + '.') {}
};

/// Throws UsageError.
[[nodiscard]] Options parse_options(std::span<const std::string> arguments);

}  // namespace number_guesser
