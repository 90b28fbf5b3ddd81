// The history as one sitting uses it.
#pragma once

#include "io/dates.hpp"
#include "number_guesser/history.hpp"

namespace number_guesser {

class Scorebook {
 public:
  Scorebook(std::filesystem::path file, Warn warn);

  /// Appends a round. The first failure gets a warning.
  void save(Date day, const Result& result);

  [[nodiscard]] Number best_level(MemoryRules rules) const;

 private:
  std::filesystem::path file_;
  Warn warn_;
  bool has_warned_ = false;
};

}  // namespace number_guesser
