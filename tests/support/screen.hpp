// Just enough of a terminal emulator to tell what a person could still see.
#pragma once

#include <string>
#include <string_view>

namespace number_guesser {

enum class AlternateScreen { present, absent };

/// The scrollback and the screen after `output`. Throws on any escape code but colour, cursor up,
/// erase line and the alternate screen, so one that clears more cannot go unnoticed.
std::string left_to_see(std::string_view output, std::size_t columns, AlternateScreen alternate);

}  // namespace number_guesser
