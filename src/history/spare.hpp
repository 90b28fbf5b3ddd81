// Reads the rounds that wait in a spare file.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "history/move.hpp"
#include "history/reader.hpp"

namespace number_guesser {

/// False if the file is missing or empty. If that cannot be told, using the file names the fault.
[[nodiscard]] bool may_have_rows(const std::filesystem::path& spare);

/// Whether something in the file would stop a move. It takes no lock, so it holds up no other game.
[[nodiscard]] bool is_blocked(const std::filesystem::path& spare);

/// While this lives, no game can move the rounds into the history. So whoever makes it first, and
/// then reads the history, meets each round once.
class WaitingRounds {
 public:
  explicit WaitingRounds(std::filesystem::path spare);

  [[nodiscard]] std::optional<HistoryError> read(const OnRound& on_round, const Warn& warn) const;

  /// What in the file would keep the next save from moving the rounds in.
  [[nodiscard]] std::optional<Obstacle> obstacle() const;

  const std::filesystem::path& path() const { return spare_; }

 private:
  std::filesystem::path spare_;
  os::Opened opened_;
};

/// Those of each of the history's spare files.
[[nodiscard]] std::vector<WaitingRounds> waiting_for(const HistoryFiles& files);

}  // namespace number_guesser
