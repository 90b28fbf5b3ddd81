// All that `stats` shows: the totals of the history, what is not in it, and where it is.
#pragma once

#include <optional>
#include <string>

#include "cli/moment.hpp"
#include "cli/recorder.hpp"
#include "history/reader.hpp"
#include "io/dates.hpp"
#include "io/layout.hpp"

namespace number_guesser {

struct StatsRequest {
  HistoryFiles files;
  Moment moment = Moment::at_launch;
  UnsavedRounds unsaved = {};
  Page page = {};
  Colour colour = Colour::off;
  Date today = {};
};

struct StatsReport {
  std::string text;                        ///< Whole lines, if there is anything to show.
  std::optional<HistoryError> error = {};  ///< Why the totals are not whole, if they are not.
};

[[nodiscard]] StatsReport stats_report(const StatsRequest& request, const Warn& warn);

}  // namespace number_guesser
