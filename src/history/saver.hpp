// Sees to it that no round is lost. A round goes into the history, or else into its spare file, or
// else stays in memory and is printed when the player leaves.
#pragma once

#include <filesystem>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "history/writer.hpp"

namespace number_guesser {

class Saver {
 public:
  Saver(const HistoryFiles& files, Warn warn);

  /// Any rounds that are waiting go into the history first.
  void save(const SavedRound& round);

  /// Tries a last time if a round of this sitting had to wait, and prints those in neither file.
  void close();

  Number rounds_in_memory() const { return std::ssize(in_memory_); }

 private:
  /// Each gets one warning in a sitting.
  enum class Trouble {
    kept_in_spare,
    kept_in_memory,
    cannot_move_in,
    moved_but_kept,
    failed_but_kept
  };

  void store();
  std::optional<HistoryError> save_to_history();
  std::optional<HistoryError> save_in_memory_to(Destination& file);
  std::optional<HistoryError> move_in(const std::filesystem::path& spare);
  void keep_waiting(const HistoryError& why);
  void warn_once(Trouble trouble, const std::string& warning);

  Destination history_;
  std::vector<std::filesystem::path> spares_;
  Destination spare_;  ///< The last of those, where new rounds wait.
  Warn warn_;
  std::vector<SavedRound> in_memory_;
  std::set<Trouble> troubles_;
  bool has_given_up_ = false;
};

}  // namespace number_guesser
