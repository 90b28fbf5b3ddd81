// What `stats` finds on the disk: in the history, in its spare files and in those of others.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "cli/moment.hpp"
#include "history/move.hpp"
#include "history/reader.hpp"
#include "history/totals.hpp"

namespace number_guesser {

/// One of the history's spare files that holds rounds.
struct Waiting {
  std::filesystem::path spare;
  Number rounds = 0;
  std::optional<Obstacle> obstacle = {};
};

/// Another history's spare file that holds rounds.
struct OtherSpare {
  std::filesystem::path spare;
  Number rounds = 0;
  bool is_blocked = false;  ///< Something in it would stop a move.
};

struct Findings {
  Totals totals;
  std::vector<Waiting> waiting;
  std::vector<OtherSpare> other_spares;
  Number warnings = 0;
  std::optional<HistoryError> history_error;  ///< With one, the totals have only waiting rounds.
  std::optional<HistoryError> first_error;    ///< Of the history or any of its spare files.
  bool is_out_of_reach = false;  ///< That is no error, but it also leaves only waiting rounds.
  bool is_chosen_but_missing = false;
};

[[nodiscard]] Findings read_findings(const HistoryFiles& files, Moment moment, const Warn& warn);

}  // namespace number_guesser
