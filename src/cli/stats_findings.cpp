#include "cli/stats_findings.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "history/sheet_dates.hpp"
#include "history/spare.hpp"
#include "os/signals.hpp"

namespace number_guesser {
namespace {

void add_waiting_rounds(const WaitingRounds& spare, Findings& found, const Warn& warn) {
  Number rounds = 0;
  const auto count_round = [&](const SavedRound& round) {
    found.totals.add(round.result, read_any_date(round.date));
    ++rounds;
  };
  if (const auto error = spare.read(count_round, warn)) {
    if (found.first_error)
      warn(error->what());
    else
      found.first_error = error;
  }
  if (rounds > 0) found.waiting.push_back({spare.path(), rounds, spare.obstacle()});
}

Findings read_own_files(const HistoryFiles& files, Moment moment, const Warn& warn) {
  Findings found;
  const auto count_round = [&](const SavedRound& round) {
    found.totals.add(round.result, read_any_date(round.date));
  };
  const auto count_warning = [&](std::string_view warning) {
    ++found.warnings;
    warn(warning);
  };
  const std::vector<WaitingRounds> spares = waiting_for(files);
  found.history_error = moment == Moment::at_launch
                            ? read_rounds(files.history, count_round, count_warning)
                            : read_during_game(files.history, count_round, count_warning);
  if (found.history_error) found.totals = {};  // A part of the history would pass for the whole.
  found.first_error = found.history_error;
  for (const WaitingRounds& spare : spares) add_waiting_rounds(spare, found, warn);
  found.is_out_of_reach = is_out_of_reach(files);
  found.is_chosen_but_missing = is_chosen_but_missing(files);
  if (found.first_error || found.is_out_of_reach) found.totals.mark_as_partial();
  return found;
}

void add_other_spare(const std::filesystem::path& spare, Findings& found, const Warn& warn) {
  if (!may_have_rows(spare)) return;
  Number rounds = 0;
  const auto count_round = [&](const SavedRound& /*round*/) { ++rounds; };
  const auto ignore_bad_row = [](std::string_view /*warning*/) {};
  if (const auto error = read_rounds(spare, count_round, ignore_bad_row))
    warn("another history's spare file has a fault. Leave it alone unless it is yours: " +
         std::string(error->what()));
  if (rounds > 0) found.other_spares.push_back({spare, rounds, is_blocked(spare)});
}

}  // namespace

Findings read_findings(const HistoryFiles& files, Moment moment, const Warn& warn) {
  const os::DeadlinePause pause;  // At a prompt, there may be a round to save after this.
  Findings found = read_own_files(files, moment, warn);
  for (const std::filesystem::path& spare : other_spares(files))
    add_other_spare(spare, found, warn);
  return found;
}

}  // namespace number_guesser
