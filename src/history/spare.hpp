// The rounds that wait in a spare file: counting them, and copying them into their history.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "history/writer.hpp"

namespace number_guesser {

[[nodiscard]] bool has_waiting_rows(const std::filesystem::path& spare);

/// While this lives, no game can move the rounds into the history. So whoever makes it first, and
/// then reads the history, meets each round once.
class WaitingRounds {
 public:
  explicit WaitingRounds(std::filesystem::path spare);

  [[nodiscard]] std::optional<HistoryError> read(const OnRound& on_round, const Warn& warn) const;

 private:
  std::filesystem::path spare_;
  terminal::Opened opened_;
};

/// Adds the spare file's rows to a save. If something in it would be lost that way, it adds none
/// and gives the cause.
[[nodiscard]] std::optional<std::string> copy_waiting_rows(terminal::File& spare,
                                                           Addition& addition);

}  // namespace number_guesser
