// Moving and counting waiting rounds while the disk fails. tests/support/faults.cpp has the faults.
#include <cerrno>

#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

constexpr int many = 1000;  // Enough for several reads, and several writes.
const std::string run_stats = R"("$GAME" stats)";

/// Runs `command` on a history and a spare file that have `many` classic rounds each.
struct FaultyMove {
  explicit FaultyMove(const std::string& fault, const std::string& command = win_twice)
      : game("read go; export FAULT=" + fault + R"( GAME="$FAULTY_GAME"; )" + command +
                 " --history h.csv",
             Pipes{}) {
    std::filesystem::create_directories(spare_of(game, "h.csv").parent_path());
    write_file(spare_of(game, "h.csv"), our_header + classic_rows(many));
    write_file(game.home() / "h.csv", our_header + classic_rows(many));
    game.type("\n");
    status = game.finish();
  }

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

  Child game;
  int status = -1;
};

}  // namespace

TEST_CASE("a move syncs the history and its folder before the spare file goes, and no save does") {
  const FaultyMove move("tell-syncs");
  CHECK(move.says("[sync history][sync other][remove]"));
  CHECK(occurrences(move.game.output(), "[sync") == 2);
}

TEST_CASE("a file system that cannot sync still takes the waiting rounds") {
  const FaultyMove move("sync-gives-" + std::to_string(GENERATE(EINVAL, ENOTSUP, ENOSYS)));
  move.check_all_arrived_once();
  CHECK(move.warnings() == 0);
}

TEST_CASE("rounds go on waiting if the history cannot be synced, or read to its last header") {
  const FaultyMove move(GENERATE("sync-gives-" + std::to_string(EIO),
                                 "sync-gives-" + std::to_string(EROFS), "history-read-fails"));
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.spare(), classic_row) == many);
  CHECK(occurrences(move.spare(), saved_row) == 2);
  CHECK(move.says("cannot save to h.csv"));
}

TEST_CASE("a move that is cut short, or runs out of memory, loses and doubles nothing") {
  const FaultyMove move(GENERATE("close-cuts", "no-memory"));
  move.check_all_arrived_once();
  CHECK(move.warnings() == 1);
}

TEST_CASE("a spare file that cannot be opened, read or emptied keeps its rounds to itself") {
  const FaultyMove move(GENERATE("spare-refused", "spare-read-fails", "spare-is-mapped"),
                        win_twice + " --history h.csv; " + win_twice);
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.history(), saved_row) == 4);
  CHECK(move.spare() == our_header + classic_rows(many));
  CHECK(occurrences(move.game.output(), "cannot move the waiting rounds") == 2);
  CHECK(move.warnings() == 2);  // One for each sitting.
}

TEST_CASE("a move is taken back if the spare file fails only while its rows are being copied") {
  const FaultyMove move("spare-read-fails-in-move");
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.history(), saved_row) == 2);
  CHECK(move.spare() == our_header + classic_rows(many));
  CHECK(move.says("cannot move the waiting rounds"));
}

TEST_CASE("an obstacle at the end of a spare file puts no row in a history that cannot be cut") {
  const std::string add_note =
      R"(echo 1,classic,,1,80,,won,4,lucky | tee -a .local/share/*/waiting-*; )";
  const FaultyMove move("nothing-shrinks", add_note + win_twice);
  CHECK(occurrences(move.history(), classic_row) == many);
  CHECK(occurrences(move.history(), saved_row) == 2);
  CHECK(move.says("line 1002 has text"));
  CHECK_FALSE(move.says("count twice"));
}

TEST_CASE("rounds stay moved if the spare file was emptied in spite of an error") {
  FaultyMove("reply-is-lost").check_all_arrived_once();
}

TEST_CASE("rounds stay moved if nothing tells whether the spare file was emptied") {
  const FaultyMove move("reply-and-size-are-lost");
  move.check_all_arrived_once();
  CHECK(move.says("Those that are in both files count twice"));
}

TEST_CASE(
    "if a move cannot be taken back, the rounds are copied only once, and the player is told") {
  const FaultyMove move(GENERATE("nothing-shrinks", "no-sync-no-shrink"));
  CHECK(occurrences(move.history(), classic_row) == 2 * many);
  CHECK(occurrences(move.spare(), classic_row) == many);
  CHECK(occurrences(move.history() + move.spare(), saved_row) == 2);
  CHECK(occurrences(move.game.output(), "Those that are in both files count twice") == 1);
}

TEST_CASE("stats fails if it gives up on a spare file's lock, or cannot read the file to its end") {
  const FaultyMove stats(GENERATE("spare-busy", "spare-read-fails"), run_stats);
  CHECK(stats.status == 1);
  CHECK(stats.says("cannot read " + display(spare_of(stats.game, "h.csv"))));
  CHECK(stats.warnings() == 1);  // The row that the fault has cut short is no bad row.
}

TEST_CASE("stats counts none of a history whose reading fails halfway") {
  const FaultyMove stats("history-read-fails", run_stats);
  CHECK(stats.status == 1);
  CHECK(stats.says("Classic\n  " + std::to_string(many) + " rounds,"));
  CHECK(stats.says("none of its own rounds are counted"));
}

}  // namespace number_guesser
