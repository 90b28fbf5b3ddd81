// The first and the last header of a file, found without reading its rounds.
#pragma once

#include <filesystem>

#include "history/rows.hpp"

namespace number_guesser {

/// It finds none in a pipe, which can be read only once.
[[nodiscard]] Headers find_headers(const std::filesystem::path& file);

}  // namespace number_guesser
