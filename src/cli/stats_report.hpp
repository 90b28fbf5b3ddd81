// All that `stats` shows: the totals of the history, what is not in it, and where it is.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <variant>

#include "cli/moment.hpp"
#include "history/file.hpp"
#include "io/dates.hpp"
#include "io/layout.hpp"

namespace number_guesser {

/// A missing file is normal in the usual place, and likely a slip if the user chose it.
enum class PathOrigin { usual, chosen };

/// For each reason why rounds of this sitting were not saved, how many there are.
using UnsavedRounds = std::map<std::string, Number>;

struct StatsRequest {
  std::filesystem::path file;
  PathOrigin origin = PathOrigin::usual;
  Moment moment = Moment::at_launch;
  UnsavedRounds unsaved = {};
  Page page = {};
  Colour colour = Colour::off;
  Date today = {};
};

/// Whole lines, or why the history cannot be read.
[[nodiscard]] std::variant<std::string, HistoryError> stats_report(const StatsRequest& request,
                                                                   const Warn& warn);

/// A sentence for each reason, as whole lines.
[[nodiscard]] std::string describe_unsaved(const UnsavedRounds& unsaved, Page page);

}  // namespace number_guesser
