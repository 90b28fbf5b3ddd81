// A whole save to one file, with no spare file behind it.
#pragma once

#include "history/writer.hpp"

namespace number_guesser {

inline std::optional<HistoryError> append_rounds(Destination& destination,
                                                 std::span<const SavedRound> rounds) {
  Addition addition(destination);
  addition.add(rounds);
  return addition.finish();
}

}  // namespace number_guesser
