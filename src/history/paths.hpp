// Where the history is, and how a message names it.
#pragma once

#include "number_guesser/history.hpp"

namespace number_guesser {

/// "cannot read FILE: CAUSE."
[[nodiscard]] HistoryError cannot(std::string_view doing, const std::filesystem::path& file,
                                  const std::string& cause);

/// Those under the data home are the user's alone, as the XDG specification asks.
[[nodiscard]] std::error_code create_folders(const std::filesystem::path& folder);

}  // namespace number_guesser
