// The deadline that follows a signal waits for the disk. The games run side by side, so that the
// test waits only once.
#include <unistd.h>

#include <csignal>

#include "support/catch.hpp"
#include "support/faulty_game.hpp"
#include "support/history_file.hpp"
#include "support/players.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

/// A game whose disk has `faults`. With "stalls", it can be made to outlast the deadline.
struct SlowDisk {
  SlowDisk(const std::string& faults, const std::string& setup, const std::string& command)
      : game(setup + "; " + with_faults(faults) + "; exec " + command + " --history h.csv",
             Pipes{}) {}

  void stall_next_time() const { write_file(game.home() / "stall", ""); }
  std::string history() const { return read_file(game.home() / "h.csv"); }

  Child game;
};

/// Leaving it now saves a run of one level.
struct SlowMemoryRun : SlowDisk {
  explicit SlowMemoryRun(const std::string& faults = "stalls")
      : SlowDisk(faults, "printf '" + our_header + "' >h.csv", R"("$GAME" memory hard)") {
    start_first_level(game);
  }
};

}  // namespace

TEST_CASE("a disk that takes longer than the deadline costs no round, however often Ctrl-C comes") {
  SlowMemoryRun saving;
  SlowMemoryRun reading_records;
  SlowMemoryRun reading_stats;
  // A tick of the deadline's clock would cut these calls short.
  const std::string slow_calls = "slow-write slow-close";
  SlowMemoryRun on_file_server(slow_calls);
  finish_first_level(on_file_server.game);
  on_file_server.game.kill(SIGINT);

  for (SlowDisk* run : {&saving, &reading_records, &reading_stats}) {
    finish_first_level(run->game);
    run->stall_next_time();
  }
  // The game reads a history that has changed before it says whether the run is a new best.
  write_file(reading_records.game.home() / "h.csv", our_header + classic_row);
  reading_stats.game.type("stats\n");
  reading_stats.game.expect("[disk stalls]");

  // With no history and no spare file to take it, this round is tried once more and then printed.
  SlowDisk closing("stalls", "echo name,mark >h.csv; unset HOME", sure_win);
  closing.game.type("5\n");
  closing.game.expect("Play again?");
  closing.stall_next_time();

  const std::vector<SlowDisk*> all{&saving, &reading_records, &reading_stats, &closing};
  for (int press = 0; press < 30; ++press) {
    for (const SlowDisk* slow : all) slow->game.kill(SIGINT);
    usleep(10'000);
  }
  for (SlowDisk* slow : all) {
    CHECK(slow->game.finish() == 128 + SIGINT);
    if (!has_met(slow->game, "stalls")) return;
  }
  CHECK(on_file_server.game.finish() == 128 + SIGINT);
  if (!has_met(on_file_server.game, slow_calls)) return;
  for (const SlowDisk* run : {&saving, &reading_records, &reading_stats, &on_file_server})
    CHECK(run->history().ends_with(",memory,hard,,,,lost,1\n"));
  CHECK(closing.game.output().ends_with(saved_row));
}

}  // namespace number_guesser
