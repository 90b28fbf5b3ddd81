// The files of the source tree that tests read.
#pragma once

#include "support/scratch_folder.hpp"

namespace number_guesser {

/// `name` is such as "tests/data/history_v1.csv".
inline std::string read_source_file(const char* name) {
  // Without u8, MSVC would read an accent in the folder's name in the system's code page.
  return read_file(std::filesystem::path(u8"" SOURCE_FOLDER) / name);
}

}  // namespace number_guesser
