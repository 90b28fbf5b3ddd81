// The one grammar of the command line and of a line typed at a prompt.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/options.hpp"

namespace number_guesser {

/// Reads the command line. Throws UsageError.
[[nodiscard]] Options parse_options(std::span<const std::string> arguments);

/// Whether tidied text is "help" or another word for it.
[[nodiscard]] bool asks_for_help(std::string_view answer);

/// Whether tidied text is "number_guesser" alone, with or without a folder in front.
[[nodiscard]] bool is_program_name(std::string_view text);

/// Whether a tidied answer is for `parse_typed_line`. It runs on every guess, so it is kept cheap.
[[nodiscard]] bool is_command_line(std::string_view answer);

/// As `parse_options`, for a line such as "liar hard", but the flags of the whole sitting are
/// refused.
[[nodiscard]] Options parse_typed_line(std::string_view line);

/// Slides and chat turn the hyphens of "no-hint" and "--seed" into dashes. This turns them back.
[[nodiscard]] std::string with_plain_hyphens(std::string_view word);

}  // namespace number_guesser
