#include "history/scorebook.hpp"

#include "support/catch.hpp"
#include "support/history_file.hpp"

namespace number_guesser {
namespace {

/// Its file starts out as someone else's, so nothing can be saved until the test removes it.
struct BlockedBook {
  HistoryFile file{"name,mark\n"};
  std::string warnings;
  Scorebook book{file.path, [this](std::string_view text) { warnings.append(text) += '\n'; }};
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

TEST_CASE("closing tries once more, and counts what is left") {
  BlockedBook blocked;
  blocked.book.save(make_date(2026, 12, 25), classic_win);
  blocked.book.close();
  CHECK(blocked.warnings.ends_with("\n1 round could not be saved.\n"));
  std::filesystem::remove(blocked.file.path);
  blocked.book.close();
  CHECK(read_file(blocked.file.path) == our_header + classic_row);
}

TEST_CASE("a best level is remembered without being written") {
  const HistoryFile file;
  Scorebook book(file.path, {});
  book.remember({MemoryRules{}, Outcome::lost, 3});
  CHECK(book.best_level({}) == 3);
  CHECK(book.best_level({Direction::backward}) == 0);
  CHECK_FALSE(std::filesystem::exists(file.path));
}

}  // namespace number_guesser
