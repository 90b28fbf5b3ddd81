// The real executable, while another program has its history.
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "support/catch.hpp"
#include "support/faulty_game.hpp"
#include "support/history_file.hpp"
#include "support/other_process.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

/// A game that has just won a round, and finds all of its history locked, as release 1.4 locks it.
struct LockedOut {
  explicit LockedOut(const std::string& history = "", const std::string& setup = ":")
      : game(setup + "; exec " + sure_win + " --history h.csv", Pipes{}) {
    write_file(file, history);
    holder = open(file.c_str(), O_RDWR | O_CLOEXEC);
    REQUIRE(lockf(holder, F_LOCK, 0) == 0);
    game.type("5\n");
    game.expect("That took");  // Saving comes next.
  }

  void let_go() const { close(holder); }
  int rounds_waiting() const { return occurrences(read_file(spare_of(game, "h.csv")), saved_row); }

  Child game;
  std::filesystem::path file = game.home() / "h.csv";
  int holder = -1;
};

void check_moved_in_after(LockedOut& locked, const std::string& typed, int rounds) {
  locked.game.expect("another program has locked it");
  locked.game.expect("Play again?");
  CHECK(std::filesystem::file_size(locked.file) == 0);
  CHECK(locked.rounds_waiting() == 1);
  locked.let_go();
  locked.game.type(typed);
  CHECK(locked.game.finish() == 0);
  CHECK(occurrences(read_file(locked.file), saved_row) == rounds);
  CHECK(locked.rounds_waiting() == 0);
  CHECK_FALSE(has(locked.game.output(), "could not be saved"));
}

void check_not_tried_again(LockedOut& interrupted) {
  interrupted.game.expect("another program has locked it");
  interrupted.let_go();  // A second wait would now succeed.
  CHECK(interrupted.game.finish() == 128 + SIGINT);
  const bool signal_was_late = has(interrupted.game.output(), "Play again?");  // On a busy machine.
  if (!signal_was_late) CHECK(has(interrupted.game.output(), "1 round could not be saved"));
}

void check_leaves_at_once(LockedOut& locked) {
  locked.game.expect("Play again?");
  locked.let_go();  // A wait would now succeed.
  locked.game.kill(SIGINT);
  CHECK(locked.game.finish() == 128 + SIGINT);
  CHECK(locked.rounds_waiting() == 1);
}

}  // namespace

TEST_CASE("a lock that stays makes a round wait, until the next save or the player leaves") {
  // The games wait side by side, so that the test waits only once.
  LockedOut interrupted("", "unset HOME");  // So it has no spare file.
  interrupted.game.kill(SIGINT);
  LockedOut interrupted_with_spare;
  interrupted_with_spare.game.kill(SIGINT);
  LockedOut plays_on;
  LockedOut leaves;
  LockedOut interrupted_at_prompt;
  check_not_tried_again(interrupted);
  CHECK(interrupted_with_spare.game.finish() == 128 + SIGINT);
  CHECK(interrupted_with_spare.rounds_waiting() == 1);
  check_moved_in_after(plays_on, "y\n5\nn\n", 2);
  check_moved_in_after(leaves, "n\n", 1);
  check_leaves_at_once(interrupted_at_prompt);
}

TEST_CASE("a row fits what the file has become while the game waited for its lock") {
  const std::string before = GENERATE(std::string(), our_header);
  const std::string after = "score,date,game,difficulty,min,max,attempts,result\n";
  LockedOut locked(before);
  REQUIRE(write(locked.holder, after.data(), after.size()) == std::ssize(after));
  locked.let_go();
  locked.game.type("n\n");
  CHECK(locked.game.finish() == 0);
  const std::string saved = read_file(locked.file);
  CHECK(saved.starts_with(after + "1,"));
  CHECK(lines_of(saved).size() == 2);
}

#ifdef HAS_FAULTY_GAME
TEST_CASE("where only the older kind of lock works, a game waits for that") {
  const std::string fault = "newer-lock-gives-" + std::to_string(GENERATE(EINVAL, ENOTSUP));
  LockedOut locked("", with_faults(fault));
  usleep(100'000);  // For the game to write its row, if it had taken no lock.
  const auto size_while_locked = std::filesystem::file_size(locked.file);
  locked.let_go();
  locked.game.type("n\n");
  CHECK(locked.game.finish() == 0);
  if (!has_met(locked.game, fault)) return;
  CHECK(size_while_locked == 0);
  CHECK(occurrences(read_file(locked.file), saved_row) == 1);
}
#endif

TEST_CASE("our lock keeps out a lock on the whole file, but none on the bytes that readers need") {
  const HistoryFile history(our_header);
  Destination destination{history.path};
  const Addition addition(destination);  // It has read the file by now, and must still hold it.
  // A process may not meet its own lock, so a child looks.
  const auto can_lock = [&](off_t length) {
    return is_so_in_other_process(
        [&] { return lockf(open(history.path.c_str(), O_RDWR), F_TLOCK, length) == 0; });
  };
  constexpr off_t whole_file = 0;
  CHECK_FALSE(can_lock(whole_file));
  CHECK(can_lock(INT32_MAX));
}

TEST_CASE("stats waits for a game that is moving rounds in, and counts each once") {
  Child stats(R"(read go; exec "$GAME" stats --history h.csv)", Pipes{});
  const std::filesystem::path spare = spare_of(stats, "h.csv");
  std::filesystem::create_directories(spare.parent_path());
  write_file(spare, our_header + classic_row);
  os::Opened moving = os::open_file(spare, os::Access::append);
  write_file(stats.home() / "h.csv", our_header + classic_row);
  stats.type("\n");
  usleep(100'000);  // For stats to find the round in both files, if it were to look.
  CHECK_FALSE(moving.file->discard());
  moving.file.reset();
  CHECK(stats.finish() == 0);
  CHECK(stats.output().starts_with("Classic\n  1 round,"));
}

#ifdef F_SETLEASE
TEST_CASE("a file server's lease is waited for as a lock is") {
  const int lease = GENERATE(F_RDLCK, F_WRLCK);
  Child game(sure_win + " --history h.csv", Pipes{});
  write_file(game.home() / "h.csv", "");
  std::signal(SIGIO, SIG_IGN);  // It would tell us that someone wants the file.
  const int descriptor = open((game.home() / "h.csv").c_str(), O_RDONLY);
  if (fcntl(descriptor, F_SETLEASE, lease) != 0) {
    close(descriptor);
    WARN("Not tested: this file system has no leases.");
    return;
  }
  game.type("5\nn\n");
  // The lease reads differently once the game has asked for the file.
  wait_until([&] { return fcntl(descriptor, F_GETLEASE) != lease; });
  usleep(50'000);
  close(descriptor);
  CHECK(game.finish() == 0);
  CHECK_FALSE(has(game.output(), "cannot"));
  CHECK(read_file(game.home() / "h.csv").ends_with(saved_row));
}
#endif

}  // namespace number_guesser
