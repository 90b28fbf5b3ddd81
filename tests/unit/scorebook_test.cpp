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

TEST_CASE("saves follow a header that is added, or a file that is rewritten, during a sitting") {
  const std::string score_first = "score,date,game,difficulty,min,max,attempts,result\n";
  std::string many_rows;
  for (int row = 0; row < 200; ++row) many_rows += classic_row;
  const HistoryFile file(our_header + many_rows);
  Scorebook book(file.path, {});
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

TEST_CASE("saves follow an edit in mid-file, even one that keeps the file's size") {
  std::string many_rows;
  for (int row = 0; row < 300; ++row) many_rows += classic_row;
  const HistoryFile file(our_header + many_rows + our_header + many_rows);
  const auto edit_second_header = [&](const std::string& header) {
    std::string text = read_file(file.path);
    text.replace(our_header.size() + many_rows.size(), header.size(), header);
    // A person's edit comes later than the save by more than any clock's tick.
    const auto later = std::filesystem::last_write_time(file.path) + std::chrono::seconds(5);
    write_file(file.path, text);
    std::filesystem::last_write_time(file.path, later);
  };
  HistoryWriter writer(file.path);
  const auto saved_row = [&] {
    const auto error = writer.append("2026-12-25", classic_win);
    return error ? error->message : lines_of(read_file(file.path)).back();
  };
  CHECK(saved_row().ends_with(",1,80,,won,4"));
  edit_second_header("date,game,difficulty,max,min,attempts,result,score\n");
  CHECK(saved_row().ends_with(",80,1,,won,4"));
  edit_second_header("date,game,difficulty,max,min,attempts,result,scoer\n");
  CHECK(has(saved_row(), "no column is named 'score'"));
  edit_second_header("date,game,difficulty,max,min,attempts,result,score\n");
  CHECK(saved_row().ends_with(",80,1,,won,4"));
}

TEST_CASE("a file that is as the writer left it is not read again") {
  const HistoryFile file(our_header);
  HistoryWriter writer(file.path);
  REQUIRE_FALSE(writer.append("2026-12-25", classic_win));
  // Only a new reading could show that this is no history.
  const auto changed = stamp_of(file.path).changed;
  write_file(file.path, std::string(read_file(file.path).size(), 'x'));
  std::filesystem::last_write_time(file.path, changed);
  CHECK_FALSE(writer.append("2026-12-25", classic_win));
}

}  // namespace number_guesser
