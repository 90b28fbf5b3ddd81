// Plays a session to its end, as main.cpp does.
#pragma once

#include "cli/command_line.hpp"
#include "cli/session.hpp"
#include "games/dialogue.hpp"
#include "support/stand_ins.hpp"

namespace number_guesser {

inline void play_session(Session& session) {
  while (session.has_next_game()) {
    NumberGuesser guesser(session.next_seed());
    const std::optional<Game> game = session.start_next_game(guesser);
    for (Turn turn = Turn::first; game; turn = Turn::later) {
      const RoundEnd end = game->play(turn);
      session.record(end, turn);
      if (end.outcome == Outcome::quit || !ask_yes_or_no(session.console(), end.next_prompt)) break;
    }
  }
  session.scorebook().close();
}

}  // namespace number_guesser
