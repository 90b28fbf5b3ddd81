// Moves the rounds of a spare file into their history, unless that would lose something.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "history/writer.hpp"

namespace number_guesser {

/// Why the rounds cannot be moved, as the end of a sentence.
using Obstacle = std::string;

/// Reads as far as the first thing in the file that would stop a move, and changes nothing.
[[nodiscard]] std::optional<Obstacle> obstacle_in(os::File& spare);

/// Adds the rows of `spare`, which was opened at `path`, and empties it once they are on the disk.
/// After an obstacle they are not moved. The addition may have some even so, and the caller has to
/// take it back.
[[nodiscard]] std::optional<Obstacle> move_rows(const std::filesystem::path& path, os::File& spare,
                                                Addition& addition);

}  // namespace number_guesser
