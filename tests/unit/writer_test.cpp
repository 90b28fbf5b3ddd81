// What the writer remembers of a file, while other programs change it.
#include "history/writer.hpp"

#include <bitset>

#include "history/csv.hpp"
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

std::string error_of_append(Destination& destination) {
  return append_to(destination, classic_win);
}

/// Only a new reading could show that the file is no longer a history.
void spoil_unseen(const HistoryFile& file) {
  write_keeping_stamp(file.path, std::string(read_file(file.path).size(), 'x'));
}

}  // namespace

TEST_CASE("saves follow an edit in mid-file, even one that keeps the file's size") {
  const std::string many_rows = classic_rows(300);
  const HistoryFile file(our_header + many_rows + our_header + many_rows);
  const auto edit_second_header = [&](const std::string& header) {
    std::string text = read_file(file.path);
    text.replace(our_header.size() + many_rows.size(), header.size(), header);
    edit_by_hand(file, text);
  };
  Destination destination{file.path};
  const auto saved_row = [&] {
    const std::string error = error_of_append(destination);
    return error.empty() ? lines_of(read_file(file.path)).back() : error;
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
  Destination destination{file.path};
  REQUIRE(error_of_append(destination).empty());
  spoil_unseen(file);
  CHECK(error_of_append(destination).empty());
}

TEST_CASE("a header that another program adds right after our row is followed") {
  const HistoryFile file(our_header);
  Destination destination{file.path};
  Addition addition(destination);
  addition.add(std::vector<SavedRound>{{"2026-12-25", classic_win}});
  addition.write_through();
  std::ofstream(file.path, std::ios::binary | std::ios::app) << max_before_min;
  CHECK_FALSE(addition.finish());
  CHECK(error_of_append(destination).empty());
  CHECK(read_file(file.path) == our_header + classic_row + max_before_min + row_with_max_first);
}

TEST_CASE("taking rows back never cuts off one that another game has added after them") {
  const HistoryFile file(our_header);
  Destination destination{file.path};
  Addition addition(destination);
  addition.add(std::vector<SavedRound>{{"2026-12-25", classic_win}});
  addition.write_through();
  const std::string theirs = "2026-12-25,coin,,,,,won,1\n";
  std::ofstream(file.path, std::ios::binary | std::ios::app) << theirs;
  addition.take_back();
  CHECK(addition.has_left_rows());
  CHECK(read_file(file.path) == our_header + classic_row + theirs);
}

TEST_CASE("an addition that an exception cuts short leaves the file as it was") {
  const std::string before = GENERATE(std::string(), our_header + "2026-12-25,cla");
  const HistoryFile file(before);
  Destination destination{file.path};
  const auto fail_part_way = [&] {
    Addition addition(destination);
    addition.add(std::vector<SavedRound>(100, {"2026-12-25", classic_win}));
    REQUIRE(read_file(file.path) != before);
    throw std::bad_alloc();
  };
  CHECK_THROWS_AS(fail_part_way(), std::bad_alloc);
  CHECK(read_file(file.path) == before);
}

TEST_CASE("a long addition is written as it goes, so that little of it is in memory") {
  const HistoryFile file(our_header);
  Destination destination{file.path};
  Addition addition(destination);
  for (int line = 0; line < 2000; ++line) addition.add_as_it_stands(std::string(999, 'x'));
  CHECK(read_file(file.path).size() > 1'700'000);
}

TEST_CASE("the quick search for the last header finds one with any five of our names") {
  const Cells headings = split_cells(history_header, ',');
  for (unsigned long kept = 0; kept < 256; ++kept) {
    const std::bitset<column_count> has_name(kept);
    std::string line;
    for (std::size_t column = 0; column < column_count; ++column)
      line.append(has_name[column] ? headings[column] : "x") += ',';
    CAPTURE(line);
    if (header_in(line, line)) CHECK(could_be_header(line));
  }
  CHECK(could_be_header("\uFF27AME"));
  CHECK_FALSE(could_be_header(classic_row));
}

TEST_CASE("while a header refuses rows, the file is not read again") {
  const HistoryFile file("date,game,difficulty,max,min,attempts,result,scoer\n");
  Destination destination{file.path};
  REQUIRE(has(error_of_append(destination), "no column is named 'score'"));
  spoil_unseen(file);
  CHECK(has(error_of_append(destination), "no column is named 'score'"));
}

}  // namespace number_guesser
