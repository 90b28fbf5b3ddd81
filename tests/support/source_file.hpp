// The files of the source tree that tests read.
#pragma once

#include "source_folder.hpp"  // tests/CMakeLists.txt writes it.
#include "support/scratch_folder.hpp"

namespace number_guesser {

/// `name` is such as "tests/data/history_v1.csv".
inline std::string read_source_file(const char* name) {
  return read_file(std::filesystem::path(source_folder) / name);
}

}  // namespace number_guesser
