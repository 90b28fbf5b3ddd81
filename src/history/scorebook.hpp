// The history as one sitting uses it: it saves rounds, keeps those that cannot be saved yet, and
// looks up records.
#pragma once

#include <deque>
#include <filesystem>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "history/records.hpp"
#include "history/writer.hpp"

namespace number_guesser {

class Scorebook {
 public:
  Scorebook(std::filesystem::path file, Warn warn, TryAppend try_append = terminal::try_append);

  /// Appends a round, after any that are still waiting. The first failure gets a warning.
  void save(Date day, const Result& result);

  /// Keeps a round in mind until the program ends, without writing it.
  void remember(const Result& result);

  /// Tries the waiting rounds a last time, and says how many are left.
  void close();

  /// From the file, as it is now, and from this sitting; 0 if no level has been cleared.
  [[nodiscard]] Number best_level(MemoryRules rules);

  /// From the file, as it is now, and from this sitting. It warns of a file that cannot be read.
  [[nodiscard]] const DailyRecord& daily_record();

  const std::filesystem::path& file() const { return file_; }

  /// How many rounds could not be saved so far.
  Number rounds_waiting() const { return std::ssize(waiting_); }

 private:
  struct DatedResult {
    Date day;
    Result result;
  };

  /// Takes in the file's records, unless it has not changed since it was last read without error.
  std::optional<HistoryError> read_records();

  void warn_once(std::string_view warning);
  void save_waiting();

  std::filesystem::path file_;
  HistoryWriter writer_;
  Warn warn_;
  std::deque<DatedResult> waiting_;
  std::map<Direction, std::map<Difficulty, Number>> best_levels_;
  DailyRecord daily_;
  std::optional<FileStamp> stamp_when_read_;
  std::set<std::string> warnings_given_;  ///< About reading.
  bool has_warned_of_saving_ = false;
  bool has_given_up_ = false;
};

}  // namespace number_guesser
