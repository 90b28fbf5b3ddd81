// Wires the parts together, drives the play-again loop and picks the exit status.
#include <cstdio>
#include <exception>
#include <iostream>
#include <optional>
#include <stdexcept>

#include "cli/command_line.hpp"
#include "cli/session.hpp"
#include "games/dialogue.hpp"
#include "io/errors.hpp"
#include "number_guesser/number_guesser.hpp"
#include "os/environment.hpp"
#include "os/signals.hpp"

namespace number_guesser {
namespace {

enum ExitStatus { success = 0, failure = 1, bad_command_line = 2 };

/// The play-again loop. `game` is what the game's start gave: for the classic game, see
/// `start_classic` in games/number_guesser.cpp.
void play_rounds(Session& session, const Game& game) {
  for (Turn turn = Turn::first;; turn = Turn::later) {
    const RoundEnd end = game.play(turn);
    session.record(end, turn);
    if (end.outcome == Outcome::quit) return;
    if (!ask_yes_or_no(session.console(), end.next_prompt)) return;
  }
}

/// One game after another, for as long as the player names a new one at a prompt.
void play_games(Session& session) {
  os::postpone_endings();
  while (session.has_next_game()) {
    NumberGuesser guesser(session.next_seed());
    const std::optional<Game> game = session.start_next_game(guesser);
    if (game) play_rounds(session, *game);
  }
  session.scorebook().close();
  std::cout.flush();
  os::end_if_asked();
}

void run(const Options& options, terminal::Traits traits) {
  Session session(options, {.in = terminal::input(),
                            .out = std::cout,
                            .traits = traits,
                            .warn = report_warning,
                            .today = os::today,
                            .hold = terminal::hold,
                            .terminal_width = terminal::width,
                            .terminal_height = terminal::height,
                            .folder_for_spares = own_folder()});
  if (session.has_next_game())
    play_games(session);
  else
    session.reply_to(options, Moment::at_launch);
  // The C library can hide a failed write to a terminal from `std::cout`, so it is asked too.
  if (!std::cout.flush() || std::ferror(stdout) != 0)
    throw std::runtime_error("cannot write the output.");
}

}  // namespace
}  // namespace number_guesser

int main(int argc, char** argv) {
  using namespace number_guesser;
  try {
    const terminal::Traits traits = terminal::prepare();
    run(parse_options(os::arguments(argc, argv)), traits);
    return success;
  } catch (const UsageError& error) {
    report_error(error.what() + error.way_out);
    return bad_command_line;
  } catch (const HistoryError& error) {
    report_error(error.what(), error.paths);
    return failure;
  } catch (const std::exception& error) {
    report_error(error.what());
    return failure;
  }
}
