// Saving while the disk or the file server fails. tests/support/faults.cpp has the faults.
#include <sys/resource.h>

#include <csignal>

#include "history/scorebook.hpp"
#include "support/catch.hpp"
#include "support/faulty_game.hpp"
#include "support/history_file.hpp"
#include "support/make_date.hpp"
#include "support/stand_ins.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

/// Runs `action` on a disk where no file can grow beyond `bytes`.
void with_room_for(std::size_t bytes, const std::function<void()>& action) {
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{bytes, before.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  action();
  setrlimit(RLIMIT_FSIZE, &before);
}

}  // namespace

TEST_CASE("after a move that fails part way, no round is written twice or left out") {
  const std::string rows = classic_rows(100);
  const HistoryFile history(our_header + rows);
  const HistoryFile spare(our_header + rows);
  Scorebook book({history.path, {spare.path}}, ignore_warning);
  with_room_for(our_header.size() + rows.size() * 3 / 2,
                [&] { book.save(make_date(2026, 12, 25), classic_win); });
  CHECK(read_file(history.path) == our_header + rows);
  CHECK(read_file(spare.path) == our_header + rows + classic_row);
  book.close();
  CHECK(read_file(history.path) == our_header + rows + rows + classic_row);
}

TEST_CASE("while the disk refuses rows, the file is not read again") {
  const std::size_t room = GENERATE(std::size_t{0}, classic_row.size() / 2);
  const HistoryFile file(our_header);
  std::filesystem::last_write_time(
      file.path, std::filesystem::last_write_time(file.path) - std::chrono::hours(1));
  Destination destination{file.path};
  std::string first_error;
  std::string second_error;
  with_room_for(our_header.size() + room, [&] {
    first_error = append_to(destination, classic_win);
    write_keeping_stamp(file.path, std::string(our_header.size(), 'x'));
    second_error = append_to(destination, classic_win);
  });
  CHECK(has(first_error, "cannot save"));
  CHECK(second_error == first_error);
}

#ifdef HAS_FAULTY_GAME
namespace {

/// Two wins, saved to a history that has only its header. `setup` may make other files.
struct FaultySitting {
  explicit FaultySitting(const std::string& name, const std::string& setup = ":")
      : fault(name),
        game("printf '" + our_header + "' >h.csv; " + setup + "; " + with_faults(name) + "; " +
                 win_twice + " --history h.csv",
             Pipes{}) {
    CHECK(game.finish() == 0);
  }

  bool has_met_fault() const { return has_met(game, fault); }
  std::string history() const { return read_file(game.home() / "h.csv"); }
  int warnings() const { return occurrences(game.output(), "number_guesser: "); }
  bool has_both_rounds_once() const {
    return lines_of(history()).size() == 3 && occurrences(history(), saved_row) == 2;
  }

  std::string fault;
  Child game;
};

}  // namespace

TEST_CASE("a row that turns out to be cut short when the file is closed is taken back") {
  const FaultySitting sitting("close-cuts");
  if (!sitting.has_met_fault()) return;
  CAPTURE(sitting.history());
  CHECK(sitting.has_both_rounds_once());
  CHECK(sitting.warnings() == 1);
}

TEST_CASE("a signal, a slow server, a sticky folder, odd inodes or a removal cost no warning") {
  const FaultySitting sitting(
      GENERATE("interrupted", "slow-and-busy", "protected", "other-inodes", "removed"));
  if (!sitting.has_met_fault()) return;
  CAPTURE(sitting.game.output());
  CHECK(sitting.has_both_rounds_once());
  CHECK(sitting.warnings() == 0);
}

TEST_CASE("a file system with no locks is saved to without one") {
  const FaultySitting sitting("no-locks");
  if (!sitting.has_met_fault()) return;
  CHECK(sitting.has_both_rounds_once());
  CHECK(sitting.warnings() == 0);
}

TEST_CASE("a drive that times out is not called locked") {
  const FaultySitting sitting("timed-out");
  if (!sitting.has_met_fault()) return;
  CHECK(has(sitting.game.output(), std::make_error_code(std::errc::timed_out).message()));
  CHECK(sitting.has_both_rounds_once());
}

TEST_CASE("a file that takes the history's place just before we lock it gets the rows") {
  const std::string header = "score,date,game,difficulty,min,max,attempts,result\n";
  const FaultySitting sitting("swapped", "printf '" + header + "' >other.csv");
  if (!sitting.has_met_fault()) return;
  CHECK(sitting.history().starts_with(header));
  CHECK(occurrences(sitting.history(), ",custom,,5,5,4,won\n") == 2);
}
#endif

}  // namespace number_guesser
