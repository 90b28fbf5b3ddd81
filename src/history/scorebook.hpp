// The history as one sitting uses it: it saves rounds, keeps those that cannot be saved yet, and
// looks up records.
#pragma once

#include "history/file.hpp"
#include "history/totals.hpp"

namespace number_guesser {

/// A missing file is normal in the usual place, and likely a slip if the user chose it.
enum class PathOrigin { usual, chosen };

/// When the user asked for something: on the command line, or at a prompt.
enum class Moment { at_launch, during_game };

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

  /// All that `stats` shows: the totals of the file, and where it is.
  [[nodiscard]] std::variant<std::string, HistoryError> report(Moment moment, PathOrigin origin,
                                                               Page page, Colour colour,
                                                               Date today) const;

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
