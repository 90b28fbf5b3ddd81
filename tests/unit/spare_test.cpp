// Rounds that cannot go into the history wait in its spare file.
#include "history/spare.hpp"

#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/play_session.hpp"

namespace number_guesser {
namespace {

const std::string someone_elses = "name,mark\n";
const std::string sure_row = "2027-01-01,custom,,5,5,4,won,1\n";

/// A history and a data folder that last from one sitting to the next.
struct Home {
  explicit Home(const std::string& history) : file(history) {}

  /// Gives the output, and keeps the warnings.
  std::string sit(std::vector<std::string> arguments, const std::string& typed = "") {
    arguments.push_back("--history=" + display(file.path));
    std::istringstream in(typed);
    std::ostringstream out;
    Surroundings world = surroundings_of(in, out);
    world.folder_for_spares = folder;
    warnings.clear();
    world.warn = [this](std::string_view text) { warnings.append(text) += '\n'; };
    Session session(parse_options(arguments), world);
    play_session(session);
    return out.str();
  }

  void win_once() { sit({"custom", "--min=5", "--max=5"}, "5\n"); }

  void put_in_spare(const std::string& text) const {
    std::filesystem::create_directories(folder);
    write_file(spare, text);
  }

  HistoryFile file;
  std::filesystem::path folder = file.folder.path() / "data";
  std::filesystem::path spare = spare_path(file.path, folder);
  std::string warnings;
};

}  // namespace

TEST_CASE("a round that the history refuses goes to the spare file, with one warning") {
  const std::string history =
      GENERATE(std::string(someone_elses),
               std::string("\xFF\xFE"
                           "d\0a\0",
                           6),
               std::string("day,game,difficulty,min,max,attempts,result,age,score\n"));
  Home home(history);
  home.sit({"custom", "--min=5", "--max=5"}, "5\ny\n5\n");
  CHECK(read_file(home.file.path) == history);
  CHECK(read_file(home.spare) == our_header + sure_row + sure_row);
  CHECK(lines_of(home.warnings).size() == 1);
  CHECK(home.warnings.starts_with("cannot save to " + display(home.file.path)));
  CHECK(has(home.warnings, "kept in " + display(home.spare) + ' '));
  CHECK_FALSE(has(home.warnings, "could not be saved"));
}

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
  Home home(our_header);
  std::string rows;
  for (int score = 1; score <= 2000; ++score)
    rows += "2026-12-25,classic,,1,80,,won," + std::to_string(score) + '\n';
  home.put_in_spare(our_header + rows);
  home.win_once();
  CHECK(read_file(home.file.path) == our_header + rows + sure_row);
}

TEST_CASE("leaving moves the rounds in if one of this sitting had to wait, and only then") {
  Home home(someone_elses);
  Scorebook book({home.file.path, home.spare}, ignore_warning);
  book.save(make_date(2026, 12, 25), classic_win);
  write_file(home.file.path, our_header);
  home.sit({"classic"});
  CHECK(read_file(home.file.path) == our_header);
  book.close();
  CHECK(read_file(home.file.path) == our_header + classic_row);
  CHECK_FALSE(std::filesystem::exists(home.spare));
}

TEST_CASE("rounds in memory go to the spare file once it can be written, after those there") {
  Home home(someone_elses);
  write_file(home.folder, "");  // A file is in the folder's way.
  std::string warnings;
  Scorebook book({home.file.path, home.spare},
                 [&](std::string_view text) { warnings.append(text) += '\n'; });
  book.save(make_date(2026, 12, 25), classic_win);
  CHECK(book.rounds_in_memory() == 1);
  CHECK(has(warnings, "Nor can rounds wait in " + display(home.spare)));

  std::filesystem::remove(home.folder);
  home.put_in_spare(our_header + sure_row);
  book.close();
  CHECK(read_file(home.spare) == our_header + sure_row + classic_row);
  CHECK(warnings.ends_with(display(home.spare) + " until a save works.\n"));
}

TEST_CASE("stats at a prompt counts the rounds that are in neither file as not saved") {
  Home home(someone_elses);
  write_file(home.folder, "");
  CHECK(has(home.sit({"custom", "--min=5", "--max=5"}, "5\nstats\n"),
            "1 round of this sitting was not saved, because the history could not be written."));
}

TEST_CASE("an ordinary save makes no other file") {
  Home home(our_header);
  home.win_once();
  CHECK(read_file(home.file.path) == our_header + sure_row);
  CHECK_FALSE(std::filesystem::exists(home.folder));
}

TEST_CASE("stats, best levels and the daily count the waiting rounds, and write nothing") {
  const std::string history = our_header + "2026-12-31,daily-2026-12-31,medium,1,80,10,won,5\n" +
                              "2026-12-31,custom,,1,9,2,lost,2\n";
  const std::string waiting = our_header + "2027-01-01,daily-2027-01-01,medium,1,80,10,won,7\n" +
                              "2027-01-01,custom,,1,9,2,won,1\n2027-01-01,memory,easy,,,,lost,6\n";
  Home home(history);
  home.put_in_spare(waiting);
  const std::string text = home.sit({"daily"}, "memory easy\nstats\n");
  CHECK(has(text, "You have already played the puzzle of 2027-01-01: 7/10"));
  CHECK(has(text, "Daily streak: 2 "));
  CHECK(has(text, "Your best on easy: level 6."));
  CHECK(has(text, "  2 played, 50% won\n  Winning streak: current 1,"));
  CHECK(
      has(text, "\n3 rounds are waiting to go into the history, and counted above.\nSpare file:\n" +
                    display(home.spare) + '\n'));
  home.sit({"custom", "--min=5", "--max=5", "--no-save"}, "5\n");
  CHECK(read_file(home.file.path) == history);
  CHECK(read_file(home.spare) == waiting);
}

TEST_CASE("while the history cannot be read, the waiting rounds count on their own") {
  Home home(someone_elses);
  home.sit({"daily"}, "1\n");
  const std::string text = home.sit({"daily"}, "stats\n");
  CHECK(has(text, "You have already played"));
  CHECK(has(text, "Daily\n  1 played"));
  CHECK(has(text, "1 round is waiting"));
  CHECK(has(text, "none of its own rounds are counted"));
}

TEST_CASE("a spare file that a spreadsheet has saved loses nothing by the move") {
  Home home(our_header);
  home.put_in_spare(
      "date;game;difficulty;min;max;attempts;result;score\r\n"
      "Dec 25, 2026;classic;;1;80;;won;4\r\n2026-12-26;cla\r\n");
  home.win_once();
  CHECK(read_file(home.file.path) ==
        our_header + "\"dec 25, 2026\",classic,,1,80,,won,4\n2026-12-26;cla\n" + sure_row);
  CHECK(home.file.read().rounds.size() == 2);
  CHECK(has(home.file.read().warnings, "line 3 "));
}

TEST_CASE("a spare file that cannot be moved whole is named and left alone, and saves go on") {
  const auto check_left = [](const std::string& text, const std::string& cause) {
    Home home(our_header);
    home.put_in_spare(text);
    home.sit({"custom", "--min=5", "--max=5"}, "5\ny\n5\n");
    CHECK(read_file(home.file.path) == our_header + sure_row + sure_row);
    CHECK(read_file(home.spare) == text);
    CHECK(lines_of(home.warnings).size() == 1);
    CHECK(has(home.warnings, display(home.spare)));
    CHECK(has(home.warnings, cause));
  };
  std::string many_rows = our_header;  // So many that some are written before the fault is met.
  for (int row = 0; row < 200; ++row) many_rows += classic_row;
  check_left(someone_elses, "not a history");
  check_left(many_rows + "note," + our_header, "added columns");
  check_left(many_rows + "score," + our_header, "two columns are named");
  check_left(many_rows + std::string(70'000, 'x') + '\n', "line 202 is too long");
}

TEST_CASE("each history has its own spare file, however its path is spelt") {
  const std::filesystem::path here = std::filesystem::current_path();
  const std::filesystem::path spare = spare_path("h.csv", "data");
  CHECK(spare.parent_path() == "data");
  CHECK(spare_path(here / "h.csv", "data") == spare);
  CHECK(spare_path("./no_such_folder/../h.csv", "data") == spare);
  CHECK(spare_path("../h.csv", "data") != spare);
  CHECK(spare_path("i.csv", "data") != spare);
#ifdef _WIN32
  CHECK(spare_path("H.CSV", "data") == spare);
#else
  // A later release has to find the rounds that this one left waiting.
  CHECK(spare_path("/no_such_folder/h.csv", "data") == "data/waiting-11506808231269884351.csv");
#endif
}

}  // namespace number_guesser
