// What becomes of a spare file, and of all that is in it, when a save works again.
#include "history/move.hpp"

#include "support/catch.hpp"
#include "support/home.hpp"

namespace number_guesser {
namespace {

const std::string bare_header = our_header.substr(0, our_header.size() - 1);
const std::string bare_row = classic_row.substr(0, classic_row.size() - 1);

/// Expects a spare file with `text` to go, and the history to gain `rows` by it.
void check_moved(const std::string& text, const std::string& rows) {
  Home home(our_header);
  home.put_in_spare(text);
  home.win_once();
  CAPTURE(text);
  CHECK(read_file(home.file.path) == our_header + rows + sure_row);
  CHECK_FALSE(std::filesystem::exists(home.spare));
  CHECK(home.warnings.empty());
}

/// Expects it to be left alone, with one warning, while saves go on. Gives the stats.
std::string check_left(const std::string& text, const std::string& cause) {
  Home home(our_header);
  home.put_in_spare(text);
  home.sit({"custom", "--min=5", "--max=5"}, "5\ny\n5\n");
  CAPTURE(text.substr(0, 200), home.warnings);
  CHECK(read_file(home.file.path) == our_header + sure_row + sure_row);
  CHECK(read_file(home.spare) == text);
  CHECK(lines_of(home.warnings).size() == 1);
  CHECK(has(home.warnings, display(home.spare) + ": " + cause));
  return home.stats().text;
}

/// For a spare file with one classic round, which has to count although it stays.
void check_left_and_counted(const std::string& text, const std::string& cause) {
  const std::string stats = check_left(text, cause);
  CAPTURE(text, stats);
  CHECK(stats.starts_with("Classic\n  1 round,"));
  CHECK(has(stats, "The game cannot move it out of the spare file: " + cause.substr(0, 6)));
  CHECK_FALSE(has(stats, "leave the spare file alone"));
}

/// A real spare file, which another program edits just before the given reading of it starts.
class EditedSpare final : public os::File {
 public:
  EditedSpare(const std::filesystem::path& path, int reading, std::function<void()> edit)
      : file_(os::open_file(path, os::Access::append).file),
        readings_left_(reading),
        edit_(std::move(edit)) {}

  bool was_edited() const { return readings_left_ <= 0; }

  std::error_code go_to(std::uintmax_t offset) override {
    if (--readings_left_ == 0) edit_();
    return file_->go_to(offset);
  }

  os::FileKind kind() const override { return file_->kind(); }
  os::Size size() const override { return file_->size(); }
  os::Transfer read(std::span<char> block) override { return file_->read(block); }
  os::Transfer append(std::string_view text) override { return file_->append(text); }
  std::error_code write_through() override { return file_->write_through(); }
  std::error_code finish_appending() override { return file_->finish_appending(); }
  std::error_code cut_to(std::uintmax_t size) override { return file_->cut_to(size); }
  std::error_code discard() override { return file_->discard(); }

 private:
  std::unique_ptr<os::File> file_;
  int readings_left_;
  std::function<void()> edit_;
};

/// Expects a move that meets `edit` to be given up, and to leave `edited` in the spare file.
void check_edit_stays(const Home& home, int reading, const std::string& edited,
                      const std::function<void()>& edit) {
  EditedSpare spare(home.spare, reading, edit);
  Destination history{home.file.path};
  Addition addition(history);
  CHECK(move_rows(home.spare, spare, addition) == "another program changed it meanwhile");
  addition.take_back();
  CHECK(spare.was_edited());
  CHECK(read_file(home.file.path) == our_header);
  CHECK(read_file(home.spare) == edited);
}

}  // namespace

TEST_CASE("the next save moves the waiting rounds in first, in the history's own shape") {
  const std::string header = "score;date;game;difficulty;min;max;attempts;result\n";
  Home home(header);
  home.put_in_spare(our_header + "2026-12-31,classic,,1,80,,won,9\n2026-12-30,coin,,,,,lost,2\n");
  home.win_once();
  CHECK(read_file(home.file.path) == header +
                                         "9;2026-12-31;classic;;1;80;;won\n"
                                         "2;2026-12-30;coin;;;;;lost\n"
                                         "1;2027-01-01;custom;;5;5;4;won\n");
  CHECK(std::filesystem::is_empty(home.folder));
  CHECK(home.warnings.empty());
}

TEST_CASE("a long wait loses no round and no order") {
  std::string rows;
  for (int score = 1; score <= 2000; ++score)
    rows += "2026-12-25,classic,,1,80,,won," + std::to_string(score) + '\n';
  check_moved(our_header + rows, rows);
}

TEST_CASE("a spare file that a spreadsheet has saved loses nothing by the move") {
  check_moved(
      "date;game;difficulty;min;max;attempts;result;score\r\n"
      "Dec 25, 2026;classic;;1;80;;won;4\r\n;;;;;;;\r\n\r\n",
      "\"Dec 25, 2026\",classic,,1,80,,won,4\n");
  check_moved(
      "\xEF\xBB\xBF\"Score\",Date,Game,Difficulty,Min,Max,Attempts,Result,,\n"
      "\"4.0\", 2026-12-25 ,CLASSIC,NA,1,80,NA,Won,,\n",
      classic_row);
  check_moved('"' + bare_header + "\";\n\"" + bare_row + "\";\n", classic_row);
  check_moved(classic_row + our_header + classic_row, classic_rows(2));
}

TEST_CASE("a line that a crash has cut short, wherever, does not block the move") {
  const std::string whole = our_header + classic_row;
  for (std::size_t length = 1; length < whole.size(); ++length) {
    Home home(someone_elses);
    home.put_in_spare(whole.substr(0, length));
    home.win_once();
    write_file(home.file.path, our_header);
    home.win_once();
    std::string expected = length > our_header.size() ? whole.substr(0, length) + '\n' : our_header;
    expected.append(sure_row).append(sure_row);
    CAPTURE(length, home.warnings);
    CHECK(read_file(home.file.path) == expected);
  }
}

TEST_CASE("a line of someone's own among the rounds arrives as it was typed") {
  check_moved(our_header + "At Gran's, \u5F97\u70B9\n" + classic_row,
              "At Gran's, \u5F97\u70B9\n" + classic_row);
}

TEST_CASE("a spare file with a title, a note or a table stays, and its rounds count") {
  const std::string has_text = " has text that is no part of a round";
  check_left_and_counted("My rounds\n" + our_header + classic_row, "line 1" + has_text);
  check_left_and_counted("\nMy rounds\n" + classic_row, "line 2" + has_text);
  check_left_and_counted(our_header + classic_row + ",,,,,,,,,total,1\n", "line 3" + has_text);
  for (const char* note : {",lucky", ",,total,1", ",NA", ",\"two\nlines\"", ",\u3001"})
    check_left_and_counted(our_header + bare_row + note + '\n', "line 2" + has_text);
  check_left_and_counted(bare_row + ",lucky\n", "line 1" + has_text);
  check_left_and_counted(bare_header + ";\n" + bare_row + ";lucky\n", "line 2" + has_text);
  check_left_and_counted(our_header + '"' + bare_row + "\",,lucky\n", "line 2" + has_text);
}

TEST_CASE("a spare file with headings of someone's own stays, and its rounds count") {
  check_left_and_counted(bare_header + ",note\n" + classic_row, "line 1 has added columns");
  check_left_and_counted("jour" + our_header.substr(4) + classic_row, "line 1 has headings");
  for (const char* heading : {"cores", "sc ore"})
    check_left_and_counted(
        bare_header.substr(0, bare_header.rfind("score")) + heading + '\n' + classic_row,
        "line 1 has headings");
  check_left_and_counted(bare_header + ";note\n" + classic_row, "line 1 has headings");
}

TEST_CASE("a spare file with a date that would not arrive as it was typed stays") {
  for (const char* date :
       {"2026\u5E7412\u670829\u65E5", "25 d\xE9\x63 2026", "\"25\nDec\"", R"("25 ""Dec"" 2026")"})
    check_left_and_counted(our_header + date + ",classic,,1,80,,won,4\n", "line 2 has a date");
}

TEST_CASE("a move that is blocked does not touch the history, so no save has to read it again") {
  Home home(our_header);
  home.put_in_spare(our_header + classic_rows(200) + bare_row + ",lucky\n");
  const auto long_ago = std::filesystem::last_write_time(home.file.path) - std::chrono::hours(1);
  std::filesystem::last_write_time(home.file.path, long_ago);
  const FileStamp before = stamp_of(home.file.path);
  Destination history{home.file.path};
  Addition addition(history);
  CHECK(move_rows(home.spare, *os::open_file(home.spare, os::Access::append).file, addition));
  addition.take_back();
  CHECK_FALSE(addition.has_left_rows());
  CHECK_FALSE(addition.finish());
  CHECK(shows_no_change(before, stamp_of(home.file.path)));
}

TEST_CASE("a spare file stays if it is edited between the check and the copy") {
  const Home home(our_header);
  home.put_in_spare(our_header + classic_rows(2));
  // As long as before, so that only the reading can show it.
  const std::string new_row = "2026-12-25,coin,,,,,won,4,lucky\n";
  const bool is_first_row = GENERATE(true, false);
  const std::string edited =
      our_header + (is_first_row ? new_row + classic_row : classic_row + new_row);
  REQUIRE(edited.size() == read_file(home.spare).size());
  // Each pass reads the file twice: for its header, and for its rows.
  check_edit_stays(home, GENERATE(3, 4), edited, [&] { write_keeping_stamp(home.spare, edited); });
}

#ifndef _WIN32  // There, nobody can replace a file that the game has open.
TEST_CASE("a file that an editor puts in the spare file's place during a move stays") {
  const Home home(our_header);
  home.put_in_spare(our_header + classic_row);
  const std::string edited = our_header + classic_row + sure_row;
  check_edit_stays(home, GENERATE(1, 2, 3, 4), edited, [&] {
    write_file(home.folder / "new.csv", edited);
    std::filesystem::rename(home.folder / "new.csv", home.spare);
  });
}

TEST_CASE("the rounds of a spare file that is deleted during their move stay in the history") {
  const Home home(our_header);
  home.put_in_spare(our_header + classic_row);
  EditedSpare spare(home.spare, GENERATE(1, 4), [&] { std::filesystem::remove(home.spare); });
  Destination history{home.file.path};
  Addition addition(history);
  CHECK_FALSE(move_rows(home.spare, spare, addition));
  CHECK_FALSE(addition.finish());
  CHECK(spare.was_edited());
  CHECK(read_file(home.file.path) == our_header + classic_row);
}

TEST_CASE("a spare file that cannot be looked at is not taken for a missing one") {
  Home home(our_header);
  std::filesystem::create_directories(home.folder);
  std::filesystem::create_symlink(home.spare, home.spare);  // A loop, which not even root can end.
  CHECK_FALSE(shows_no_change(stamp_of(home.spare), stamp_of(home.spare)));
  CHECK(home.stats().error);
  CHECK_FALSE(Scorebook(home.files(), ignore_warning).best_level({}));
  home.win_once();
  CHECK(has(home.warnings, "cannot look for waiting rounds in " + display(home.spare)));
  CHECK(read_file(home.file.path) == our_header + sure_row);
}
#endif

TEST_CASE("a spare file that cannot be read whole stays, and none of it is moved") {
  // So many rows that some would be written before the fault is met.
  const std::string many_rows = our_header + classic_rows(200);
  check_left(someone_elses, "it is not a history");
  check_left(many_rows + bare_row + our_header, "line 202 has a round beside a header");
  check_left(bare_header + classic_rows(2), "line 1 has a round beside a header");
  check_left(many_rows + "note," + our_header, "line 202 has added columns");
  check_left(many_rows + "score," + our_header, "line 202 is a header in which two columns");
  check_left(many_rows + std::string(70'000, 'x') + '\n', "line 202 is too long");
}

}  // namespace number_guesser
