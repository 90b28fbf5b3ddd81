// The history as one sitting uses it: rounds that cannot be saved yet wait here.
#pragma once

#include <vector>

#include "history/daily_record.hpp"
#include "number_guesser/history.hpp"

namespace number_guesser {

class Scorebook {
 public:
  Scorebook(std::filesystem::path file, Warn warn);

  /// Appends a round, after any that are still waiting. The first failure gets a warning.
  void save(Date day, const Result& result);

  /// Keeps a round in mind until the program ends, without writing it.
  void remember(const Result& result);

  /// Tries the waiting rounds a last time, and says how many are left.
  void close();

  /// From the file and from this sitting.
  [[nodiscard]] Number best_level(MemoryRules rules) const;

  /// From the file, as it is now, and from this sitting.
  [[nodiscard]] const DailyRecord& daily_record();

 private:
  struct DatedResult {
    Date day;
    Result result;
  };

  void save_waiting();

  std::filesystem::path file_;
  Warn warn_;
  std::vector<DatedResult> waiting_;
  std::vector<Result> memory_runs_;
  DailyRecord daily_;
  std::optional<std::uintmax_t> size_when_read_;
  bool has_warned_ = false;
};

}  // namespace number_guesser
