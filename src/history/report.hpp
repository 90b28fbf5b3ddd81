// All that `stats` shows: the totals of a history file, and where it is.
#pragma once

#include "io/dates.hpp"
#include "io/layout.hpp"
#include "number_guesser/history.hpp"

namespace number_guesser {

/// A missing file is normal in the usual place, and likely a slip if the user chose it.
enum class PathOrigin { usual, chosen };

struct ReportRequest {
  std::filesystem::path file;
  PathOrigin origin;
  Page page;
  Colour colour;
  Date today;
};

[[nodiscard]] std::variant<std::string, HistoryError> stats_report(const ReportRequest& request,
                                                                   const Warn& warn);

}  // namespace number_guesser
