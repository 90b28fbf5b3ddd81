#include "history/scorebook.hpp"

#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/make_date.hpp"
#include "support/stand_ins.hpp"

namespace number_guesser {
namespace {

/// Its file starts out as someone else's, so nothing can be saved until the test removes it.
/// It has no spare file.
struct BlockedBook {
  HistoryFile file{"name,mark\n"};
  std::string warnings;
  Scorebook book{{file.path}, [this](std::string_view text) { warnings.append(text) += '\n'; }};
};

}  // namespace

TEST_CASE("rounds that could not be saved are saved with the next, in order and with their dates") {
  BlockedBook blocked;
  blocked.book.save(make_date(2026, 12, 31), {Rules{}, Outcome::won, 1});
  blocked.book.save(make_date(2026, 12, 31), {Rules{}, Outcome::won, 2});
  std::filesystem::remove(blocked.file.path);
  blocked.book.save(make_date(2027, 1, 1), {Rules{}, Outcome::won, 3});
  const std::string saved = read_file(blocked.file.path);
  CHECK(saved == our_header +
                     "2026-12-31,classic,,1,80,,won,1\n2026-12-31,classic,,1,80,,won,2\n2027-01-01,"
                     "classic,,1,80,,won,3\n");
  blocked.book.close();
  CHECK(read_file(blocked.file.path) == saved);
  CHECK(lines_of(blocked.warnings).size() == 1);
}

TEST_CASE("closing tries once more, and prints the rows that are in neither file") {
  BlockedBook blocked;
  blocked.book.save(make_date(2026, 12, 25), classic_win);
  blocked.book.close();
  CHECK(blocked.warnings.ends_with(
      "\n1 round could not be saved. Paste these lines below the last line of your history:\n" +
      our_header + classic_row));
  std::filesystem::remove(blocked.file.path);
  blocked.book.close();
  CHECK(read_file(blocked.file.path) == our_header + classic_row);
}

TEST_CASE("a best level is remembered without being written") {
  const HistoryFile file;
  Scorebook book({file.path}, ignore_warning);
  book.remember({MemoryRules{}, Outcome::lost, 3});
  CHECK(book.best_level({}) == 3);
  CHECK(book.best_level({Direction::backward}) == 0);
  CHECK_FALSE(std::filesystem::exists(file.path));
}

TEST_CASE("saves follow a header that is added, or a file that is rewritten, during a sitting") {
  const std::string score_first = "score,date,game,difficulty,min,max,attempts,result\n";
  const std::string many_rows = classic_rows(200);
  const HistoryFile file(our_header + many_rows);
  Scorebook book({file.path}, ignore_warning);
  const auto saved_row = [&] {
    book.save(make_date(2026, 12, 25), classic_win);
    return lines_of(read_file(file.path)).back();
  };
  CHECK(saved_row().ends_with(",won,4"));
  write_file(file.path, read_file(file.path) + score_first);
  CHECK(saved_row().starts_with("4,"));
  CHECK(saved_row().starts_with("4,"));
  write_file(file.path, our_header + many_rows + many_rows);
  CHECK(saved_row().ends_with(",won,4"));
  write_file(file.path, score_first);
  CHECK(saved_row().starts_with("4,"));
  std::filesystem::remove(file.path);
  saved_row();
  CHECK(read_file(file.path) == our_header + classic_row);
}

TEST_CASE("a read that failed is tried again although the stamp is the same, and named once") {
  const std::string history = version_2 + "junk\n";
  BlockedBook blocked;
  write_file(blocked.file.path, std::string(history.size(), 'x'));
  for (int look = 0; look < 2; ++look) {
    CHECK(blocked.book.daily_record().wins().played == 0);
    CHECK_FALSE(blocked.book.best_level({}));
  }
  write_keeping_stamp(blocked.file.path, history);
  CHECK(blocked.book.best_level({}) == 6);
  blocked.book.save(make_date(2026, 12, 26), classic_win);
  CHECK(blocked.book.daily_record().wins().played == 3);
  CHECK_FALSE(has(blocked.book.daily_record().streak_line(Date{}), "unknown"));
  CHECK(occurrences(blocked.warnings, "cannot read") == 1);
  CHECK(occurrences(blocked.warnings, "skipped line") == 1);
}

}  // namespace number_guesser
