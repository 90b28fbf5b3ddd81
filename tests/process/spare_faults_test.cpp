// Moving and counting waiting rounds while the disk fails. tests/support/faults.cpp has the faults.
#include <cerrno>

#include "support/catch.hpp"
#include "support/faulty_game.hpp"
#include "support/history_file.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

constexpr int many = 1000;  // Enough for several reads, and several writes.
const std::string run_stats = R"("$GAME" stats)";
constexpr const char* nothing_shrinks = "no-cuts no-removals";

std::string sync_gives(int error) { return "sync-gives-" + std::to_string(error); }

/// Runs `command` on a history and a spare file that have `many` classic rounds each.
struct FaultyMove {
  explicit FaultyMove(const std::string& names, const std::string& command = win_twice)
      : faults(names),
        game("read go; " + with_faults(names) + "; " + command + " --history h.csv", Pipes{}) {
    std::filesystem::create_directories(spare_of(game, "h.csv").parent_path());
    write_file(spare_of(game, "h.csv"), our_header + classic_rows(many));
    write_file(game.home() / "h.csv", our_header + classic_rows(many));
    game.type("\n");
    status = game.finish();
  }

  bool has_met_faults() const { return has_met(game, faults); }
  std::string history() const { return read_file(game.home() / "h.csv"); }
  std::string spare() const { return read_file(spare_of(game, "h.csv")); }
  int warnings() const { return occurrences(game.output(), "number_guesser: "); }
  bool says(std::string_view text) const { return has(game.output(), text); }

  void check_all_arrived_once() const {
    CAPTURE(game.output());
    CHECK(occurrences(history(), classic_row) == 2 * many);
    CHECK(occurrences(history(), saved_row) == 2);
    CHECK(lines_of(history()).size() == 1 + 2 * many + 2);
    CHECK(spare().empty());
  }

  std::string faults;
  Child game;
  int status = -1;
};

}  // namespace

TEST_CASE("a move syncs the history and its folder before the spare file goes, and no save does") {
  const FaultyMove move("tell-syncs tell-removals");
  if (!move.has_met_faults()) return;
  CHECK(move.says("[sync history][sync other][remove]"));
  CHECK(occurrences(move.game.output(), "[sync") == 2);
}

TEST_CASE("a file system that cannot sync still takes the waiting rounds") {
  const FaultyMove move(sync_gives(GENERATE(EINVAL, ENOTSUP, ENOSYS)));
  if (!move.has_met_faults()) return;
  move.check_all_arrived_once();
  CHECK(move.warnings() == 0);
}

TEST_CASE("rounds go on waiting if the history cannot be synced, or read to its last header") {
  const FaultyMove move(GENERATE(sync_gives(EIO), sync_gives(EROFS), "history-read-fails"));
  if (!move.has_met_faults()) return;
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.spare(), classic_row) == many);
  CHECK(occurrences(move.spare(), saved_row) == 2);
  CHECK(move.says("cannot save to h.csv"));
}

TEST_CASE("a move that is cut short, or runs out of memory, loses and doubles nothing") {
  const FaultyMove move(GENERATE("close-cuts", "no-memory"));
  if (!move.has_met_faults()) return;
  move.check_all_arrived_once();
  CHECK(move.warnings() == 1);
}

TEST_CASE("a spare file that cannot be opened, read or emptied keeps its rounds to itself") {
  const FaultyMove move(
      GENERATE("spare-refused", "spare-read-fails", "no-cuts-in-spare no-removals"),
      win_twice + " --history h.csv; " + win_twice);
  if (!move.has_met_faults()) return;
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.history(), saved_row) == 4);
  CHECK(move.spare() == our_header + classic_rows(many));
  CHECK(occurrences(move.game.output(), "cannot move the waiting rounds") == 2);
  CHECK(move.warnings() == 2);  // One for each sitting.
}

TEST_CASE("a move is taken back if the spare file fails only while its rows are being copied") {
  const FaultyMove move("spare-read-fails-in-move");
  if (!move.has_met_faults()) return;
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.history(), saved_row) == 2);
  CHECK(move.spare() == our_header + classic_rows(many));
  CHECK(move.says("cannot move the waiting rounds"));
}

TEST_CASE("an obstacle at the end of a spare file puts no row in a history that cannot be cut") {
  // With the obstacle, a game that does right tries no cut. So a move without it shows the faults.
  if (!FaultyMove(nothing_shrinks).has_met_faults()) return;
  const std::string add_note =
      R"(echo 1,classic,,1,80,,won,4,lucky | tee -a .local/share/*/waiting-*; )";
  const FaultyMove move(nothing_shrinks, add_note + win_twice);
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.history(), saved_row) == 2);
  CHECK(move.says("line 1002 has text"));
  CHECK_FALSE(move.says("count twice"));
}

TEST_CASE("rounds stay moved if the spare file was emptied in spite of an error") {
  const FaultyMove move("reply-is-lost no-removals");
  if (!move.has_met_faults()) return;
  move.check_all_arrived_once();
}

TEST_CASE("rounds stay moved if nothing tells whether the spare file was emptied") {
  const FaultyMove move("reply-is-lost size-is-lost no-removals");
  if (!move.has_met_faults()) return;
  move.check_all_arrived_once();
  CHECK(move.says("Those that are in both files count twice"));
}

TEST_CASE(
    "if a move cannot be taken back, the rounds are copied only once, and the player is told") {
  const FaultyMove move(GENERATE(sync_gives(EIO) + " no-cuts", nothing_shrinks));
  if (!move.has_met_faults()) return;
  CHECK(occurrences(move.history(), classic_row) == 2 * many);
  CHECK(occurrences(move.spare(), classic_row) == many);
  CHECK(occurrences(move.history() + move.spare(), saved_row) == 2);
  CHECK(occurrences(move.game.output(), "Those that are in both files count twice") == 1);
}

TEST_CASE("stats fails if it gives up on a spare file's lock, or cannot read the file to its end") {
  const FaultyMove stats(GENERATE("spare-busy", "spare-read-fails"), run_stats);
  if (!stats.has_met_faults()) return;
  CHECK(stats.status == 1);
  CHECK(stats.says("cannot read " + display(spare_of(stats.game, "h.csv"))));
  CHECK(stats.warnings() == 1);  // The row that the fault has cut short is no bad row.
}

TEST_CASE("stats counts none of a history whose reading fails halfway") {
  const FaultyMove stats("history-read-fails", run_stats);
  if (!stats.has_met_faults()) return;
  CHECK(stats.status == 1);
  CHECK(stats.says("Classic\n  " + std::to_string(many) + " rounds,"));
  CHECK(stats.says("none of its own rounds are counted"));
}

}  // namespace number_guesser
