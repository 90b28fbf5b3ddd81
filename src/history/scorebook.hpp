// The history as one sitting uses it: it saves rounds, keeps those that cannot be saved yet, and
// looks up records.
#pragma once

#include "history/file.hpp"
#include "history/totals.hpp"

namespace number_guesser {

class Scorebook {
 public:
  Scorebook(std::filesystem::path file, Warn warn)
      : file_(std::move(file)), warn_(std::move(warn)) {}

  /// Appends a round, after any that are still waiting. The first failure gets a warning.
  void save(Date day, const Result& result);

  /// Keeps a round in mind until the program ends, without writing it.
  void remember(const Result& result);

  /// Tries the waiting rounds a last time, and says how many are left.
  void close();

  /// From the file and from this sitting.
  [[nodiscard]] Number best_level(MemoryRules rules) const;

  /// From the file, as it is now, and from this sitting. The first call warns of a file that cannot
  /// be read.
  [[nodiscard]] const DailyRecord& daily_record();

  const std::filesystem::path& file() const { return file_; }

  /// How many rounds could not be saved so far.
  Number rounds_waiting() const { return std::ssize(waiting_); }

 private:
  void save_waiting();

  std::filesystem::path file_;
  HistoryWriter writer_{file_};
  Warn warn_;
  std::vector<SavedRound> waiting_;
  std::vector<Result> memory_runs_;
  DailyRecord daily_;
  std::optional<FileStamp> stamp_when_read_;
  bool has_warned_ = false;
  bool has_given_up_ = false;
};

}  // namespace number_guesser
