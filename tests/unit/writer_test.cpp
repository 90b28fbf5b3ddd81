// What the writer remembers of a file, while other programs change it or the disk fails.
#include "history/writer.hpp"

#include "support/catch.hpp"
#include "support/history_file.hpp"

namespace number_guesser {
namespace {

const std::string max_before_min = "date,game,difficulty,max,min,attempts,result,score\n";
const std::string row_with_max_first = "2026-12-25,classic,,80,1,,won,4\n";

/// A person's edit comes later than the save by more than any clock's tick.
void edit_by_hand(const HistoryFile& file, const std::string& text) {
  const auto later = std::filesystem::last_write_time(file.path) + std::chrono::seconds(5);
  write_file(file.path, text);
  std::filesystem::last_write_time(file.path, later);
}

std::string error_of_append(HistoryWriter& writer) {
  return message_of(writer.append("2026-12-25", classic_win));
}

/// Only a new reading could show that the file is no longer a history.
void spoil_unseen(const HistoryFile& file) {
  write_keeping_stamp(file.path, std::string(read_file(file.path).size(), 'x'));
}

}  // namespace

TEST_CASE("saves follow an edit in mid-file, even one that keeps the file's size") {
  std::string many_rows;
  for (int row = 0; row < 300; ++row) many_rows += classic_row;
  const HistoryFile file(our_header + many_rows + our_header + many_rows);
  const auto edit_second_header = [&](const std::string& header) {
    std::string text = read_file(file.path);
    text.replace(our_header.size() + many_rows.size(), header.size(), header);
    edit_by_hand(file, text);
  };
  HistoryWriter writer(file.path);
  const auto saved_row = [&] {
    const auto error = writer.append("2026-12-25", classic_win);
    return error ? error->what() : lines_of(read_file(file.path)).back();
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
  REQUIRE(error_of_append(writer).empty());
  spoil_unseen(file);
  CHECK(error_of_append(writer).empty());
}

TEST_CASE("columns that move while a save waits for the lock are followed, then and later") {
  // The other program lets go of the lock after our first try, or in the instant before it.
  const bool first_try_is_refused = GENERATE(true, false);
  const HistoryFile file(our_header);
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    if (++tries == 1) edit_by_hand(file, max_before_min);
    if (tries == 1 && first_try_is_refused) return std::make_error_code(terminal::locked);
    return terminal::try_append(path, text_after);
  });
  CHECK(error_of_append(writer).empty());
  CHECK(error_of_append(writer).empty());
  CHECK(read_file(file.path) == max_before_min + row_with_max_first + row_with_max_first);
}

TEST_CASE("a file that another game creates between our look and our lock gets no second header") {
  const HistoryFile file;
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    if (++tries == 1) write_file(path, our_header + classic_row);
    return terminal::try_append(path, text_after);
  });
  CHECK(error_of_append(writer).empty());
  CHECK(read_file(file.path) == our_header + classic_row + classic_row);
}

TEST_CASE("a file that another game creates after our second look gets no second header either") {
  const HistoryFile file;
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    write_file(path, ++tries == 1 ? "\n" : "\n" + our_header + classic_row);
    return terminal::try_append(path, text_after);
  });
  CHECK(error_of_append(writer).empty());
  CHECK(read_file(file.path) == "\n" + our_header + classic_row + classic_row);
}

TEST_CASE("beside a game that never stops saving, only a lock costs a save more than two tries") {
  const int locked_tries = GENERATE(0, 1, 3);  // Before each try that gets the lock.
  const HistoryFile file(our_header);
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    write_file(path, read_file(path) + classic_row);
    if (++tries % (locked_tries + 1) != 0) return std::make_error_code(terminal::locked);
    return terminal::try_append(path, text_after);
  });
  for (const Result& round : {version_1_rounds[1], version_1_rounds[2]}) {
    tries = 0;
    CHECK_FALSE(writer.append("2026-12-25", round));
    CHECK(tries == 2 * (locked_tries + 1));
    const std::vector<Result> saved = file.read().rounds;
    CHECK(std::count(saved.begin(), saved.end(), round) == 1);
  }
}

TEST_CASE("columns that move during the wait are followed, although the file goes on growing") {
  const HistoryFile file(our_header);
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    write_file(path, ++tries == 2 ? max_before_min : read_file(path) + '\n');
    if (tries <= 2) return std::make_error_code(terminal::locked);
    return terminal::try_append(path, text_after);
  });
  CHECK(error_of_append(writer).empty());
  CHECK(read_file(file.path) == max_before_min + "\n\n" + row_with_max_first);
}

TEST_CASE("a drive that times out is not called locked, and is not tried again") {
  const HistoryFile file(our_header);
  int tries = 0;
  const std::error_code timed_out = std::make_error_code(std::errc::timed_out);
  HistoryWriter writer(file.path, [&](const auto& /*path*/, const terminal::TextAfter& /*text*/) {
    ++tries;
    return timed_out;
  });
  CHECK(error_of_append(writer).ends_with(": " + timed_out.message() + '.'));
  CHECK(tries == 1);
}

TEST_CASE("a header that another program adds right after our row is followed") {
  const HistoryFile file(our_header);
  int tries = 0;
  HistoryWriter writer(file.path, [&](const auto& path, const terminal::TextAfter& text_after) {
    const std::error_code error = terminal::try_append(path, text_after);
    if (++tries == 1) write_file(path, read_file(path) + max_before_min);
    return error;
  });
  CHECK(error_of_append(writer).empty());
  CHECK(error_of_append(writer).empty());
  CHECK(read_file(file.path) == our_header + classic_row + max_before_min + row_with_max_first);
}

TEST_CASE("while the disk refuses rows, the file is not read again") {
  const bool takes_half_a_row_back = GENERATE(true, false);
  const HistoryFile file(our_header);
  HistoryWriter writer(file.path, [&](const auto& /*path*/, const terminal::TextAfter& text_after) {
    if (takes_half_a_row_back && !text_after({our_header.size()}).empty())
      edit_by_hand(file, read_file(file.path));  // Only its time has changed.
    return std::make_error_code(std::errc::no_space_on_device);
  });
  const std::string error = error_of_append(writer);
  REQUIRE(has(error, "cannot save"));
  spoil_unseen(file);
  CHECK(error_of_append(writer) == error);
}

TEST_CASE("while a header refuses rows, the file is not read again") {
  const HistoryFile file("date,game,difficulty,max,min,attempts,result,scoer\n");
  HistoryWriter writer(file.path);
  REQUIRE(has(error_of_append(writer), "no column is named 'score'"));
  spoil_unseen(file);
  CHECK(has(error_of_append(writer), "no column is named 'score'"));
}

}  // namespace number_guesser
