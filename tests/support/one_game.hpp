// One game on its own, with no session around it.
#pragma once

#include "history/scorebook.hpp"
#include "support/history_file.hpp"
#include "support/make_date.hpp"
#include "support/stand_ins.hpp"

namespace number_guesser {

/// All that a game is launched with, but its console. Its numbers are those of seed 42.
struct OneGame {
  /// The game refers to this object, and to `console`.
  std::optional<Game> start(const GameRow& row, Console& console) {
    return row.start({options, console, guesser, scorebook, today, hold});
  }

  RoundEnd first_round(const GameRow& row, Console& console) {
    return start(row, console).value().play(Turn::first);
  }

  Options options;
  NumberGuesser guesser{42};
  HistoryFile history;
  Scorebook scorebook{{history.path}, ignore_warning};
  std::function<Date()> today = [] { return make_date(2027, 1, 1); };
  terminal::TakeHold hold = instant_hold;
};

}  // namespace number_guesser
