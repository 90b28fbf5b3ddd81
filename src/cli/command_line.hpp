// The one grammar of the command line and of a line typed at a prompt.
// `parse_options`, which reads the first, is declared in the released header.
#pragma once

#include "number_guesser/options.hpp"

namespace number_guesser {

/// As `parse_options`, for a line such as "liar hard", but the flags of the whole sitting are
/// refused.
[[nodiscard]] Options parse_typed_line(std::string_view line);

}  // namespace number_guesser
