// The history as one sitting uses it: it saves rounds, and looks up records.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "history/file_stamp.hpp"
#include "history/saver.hpp"
#include "history/wins_and_streaks.hpp"

namespace number_guesser {

class Scorebook {
 public:
  Scorebook(HistoryFiles files, Warn warn);

  void save(Date day, const Result& result);

  /// Keeps a round in mind until the program ends, without writing it.
  void remember(const Result& result);

  /// Call it when the player leaves.
  void close() { saver_.close(); }

  /// From the files, as they are now, and from this sitting; 0 if no level has been cleared, and
  /// nothing while a file cannot be reached or read.
  [[nodiscard]] std::optional<Number> best_level(MemoryRules rules);

  /// From the files, as they are now, and from this sitting. It warns of a file that cannot be
  /// read.
  [[nodiscard]] const DailyRecord& daily_record();

  const HistoryFiles& files() const { return files_; }

  /// How many rounds are in neither file so far.
  Number rounds_in_memory() const { return saver_.rounds_in_memory(); }

 private:
  /// Takes in the files' records, unless none has changed since they were read without error.
  /// It gives the history's error, and warns of a spare file's.
  std::optional<HistoryError> read_records();

  void warn_once(std::string_view warning);

  HistoryFiles files_;
  Warn warn_;
  Saver saver_;
  std::map<Direction, std::map<Difficulty, Number>> best_levels_;
  DailyRecord daily_;
  Knowledge knowledge_ = Knowledge::whole;
  std::vector<FileStamp> stamps_when_read_;
  std::set<std::string> warnings_given_;  ///< About reading.
};

}  // namespace number_guesser
