// Rounds that cannot go into the history wait in its spare file.
#include "history/spare.hpp"

#include "support/catch.hpp"
#include "support/home.hpp"
#include "support/make_date.hpp"

namespace number_guesser {
namespace {

/// A home whose history is the usual one, in the game's own folder.
struct UsualHome : Home {
  explicit UsualHome(const std::string& history) : Home("") {
    std::filesystem::create_directory(folder);
    file.path = folder / "history.csv";
    write_file(file.path, history);
    spare = folder / "waiting.csv";
  }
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

TEST_CASE("leaving moves the rounds in if one of this sitting had to wait, and only then") {
  Home home(someone_elses);
  Scorebook book(home.files(), ignore_warning);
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
  Scorebook book(home.files(), [&](std::string_view text) { warnings.append(text) += '\n'; });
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
  CHECK(has(text,
            "\n3 rounds are waiting to go into the history, and counted above.\n"
            "The game moves them in when it next saves a round,\nso leave the spare file alone.\n"
            "Spare file:\n" +
                display(home.spare) + '\n'));
  home.sit({"custom", "--min=5", "--max=5", "--no-save"}, "5\n");
  CHECK(read_file(home.file.path) == history);
  CHECK(read_file(home.spare) == waiting);
}

TEST_CASE("records follow the rounds that another window leaves in either spare file") {
  const UsualHome home(our_header);
  Scorebook book(home.files(), ignore_warning);
  Number level = 0;
  CHECK(book.best_level({}) == level);
  for (const std::filesystem::path& spare : home.files().spares) {
    ++level;
    write_file(spare,
               our_header + "2026-12-25,memory,easy,,,,lost," + std::to_string(level) + '\n');
    CHECK(book.best_level({}) == level);
  }
}

TEST_CASE("while the history cannot be read, the waiting rounds count on their own") {
  Home home(someone_elses);
  home.sit({"daily"}, "1\n");
  const std::string text = home.sit({"daily"}, "stats\n");
  CHECK(has(text, "You have already played"));
  CHECK(has(text, "Daily\n  1 played"));
  CHECK(has(text, "1 round is waiting"));
  CHECK(has(text,
            "\nThe game moves it in when it next saves a round, so leave the spare file alone."));
  CHECK(has(text, "none of its own rounds are counted"));
}

TEST_CASE("each history has its own spare file, however its path is spelt") {
  const auto spare_for = [](const std::filesystem::path& history) {
    return files_of(history, "data").spares.back();
  };
  const std::filesystem::path here = std::filesystem::current_path();
  const std::filesystem::path spare = spare_for("h.csv");
  CHECK(spare.parent_path() == "data");
  CHECK(spare_for(here / "h.csv") == spare);
  CHECK(spare_for("./no_such_folder/../h.csv") == spare);
  CHECK(spare_for("../h.csv") != spare);
  CHECK(spare_for("i.csv") != spare);
  CHECK(spare_for("data/history.csv") == "data/waiting.csv");
  CHECK(spare_for(here / "data/../data/history.csv") == "data/waiting.csv");
  CHECK(spare_for("history.csv") != "data/waiting.csv");
#ifdef _WIN32
  CHECK(spare_for("H.CSV") == spare);
#endif
}

#ifndef _WIN32
TEST_CASE("spare files are looked for under the names that release 2.0 gave them") {
  const auto first_name = [](const char* history) {
    return files_of(history, "/no_such_folder").spares.front().filename();
  };
  CHECK(first_name("/no_such_folder/h.csv") == "waiting-11506808231269884351.csv");
  CHECK(first_name("/no_such_folder/history.csv") == "waiting-14612235238113408747.csv");
}
#endif

TEST_CASE("the usual history counts both of its spare files, and takes the older one first") {
  UsualHome home(someone_elses);
  const std::filesystem::path older = home.files().spares.front();
  const std::string older_row = "2026-12-25,memory,easy,,,,lost,6\n";
  write_file(older, our_header + older_row);
  home.win_once();
  CHECK(read_file(home.spare) == our_header + sure_row);

  write_file(home.file.path, our_header);
  const std::string text = home.sit({"memory", "easy"}, "stats\n");
  CHECK(has(text, "Your best on easy: level 6."));
  CHECK(occurrences(text, "1 round is waiting to go into the history") == 2);
  CHECK_FALSE(has(text, "another history"));
  CHECK(read_file(older) == our_header + older_row);

  home.win_once();
  CHECK(read_file(home.file.path) == our_header + older_row + sure_row + sure_row);
  CHECK_FALSE(std::filesystem::exists(older));
  CHECK_FALSE(std::filesystem::exists(home.spare));
}

TEST_CASE("the usual history's waiting rounds go along when its folder moves") {
  UsualHome home(someone_elses);
  home.win_once();
  const std::filesystem::path moved = home.folder.parent_path() / "moved";
  std::filesystem::rename(home.folder, moved);
  home.folder = moved;
  home.file.path = moved / "history.csv";
  write_file(home.file.path, our_header);
  home.win_once();
  CHECK(read_file(home.file.path) == our_header + sure_row + sure_row);
}

TEST_CASE("stats names the spare files of other histories, and counts none of their rounds") {
  const std::string history = GENERATE(our_header, someone_elses);
  Home home(history);
  home.put_in_spare("");
  write_file(home.folder / "waiting.csv", our_header + classic_rows(2) + "2026-12-26,cla");
  write_file(home.folder / "waiting-7.csv", our_header + classic_row);
  write_file(home.folder / "waiting-8.csv", our_header);
  std::filesystem::create_directory(home.folder / "waiting-9.csv");
  for (const char* not_ours : {"waiting-list.csv", "waiting-.csv", "waiting-7.csv2", "waiting-7"})
    write_file(home.folder / not_ours, our_header + classic_row);
  const StatsReport report = home.stats();
  CHECK(has(report.text,
            "1 round is waiting for another history, and is not counted here.\n"
            "The game moves it in when it next saves to that history, so leave it alone.\n"
            "If it is yours, and that history is gone or was mistyped, add this file's lines\n"
            "to your history, and delete the file:\n" +
                display(home.folder / "waiting-7.csv") +
                "\n\n2 rounds are waiting for another history, and are not counted here.\n"
                "The game moves them in when it next saves to that history, so leave them alone.\n"
                "If they are yours, and that history is gone or was mistyped, add this file's\n"
                "lines to your history, and delete the file:\n" +
                display(home.folder / "waiting.csv") + '\n'));
  CHECK(occurrences(report.text, "another history") == 2);
  CHECK_FALSE(has(report.text, "Classic"));
  CHECK(report.error.has_value() == (history == someone_elses));
  CHECK(home.warnings.empty());
}

TEST_CASE("another history's spare file that cannot be read is named, and is no error") {
  Home home(our_header);
  home.put_in_spare("");
  write_file(home.folder / "waiting.csv", someone_elses);
  CHECK_FALSE(home.stats().error);
  CHECK(has(home.warnings,
            "alone unless it is yours: cannot read " + display(home.folder / "waiting.csv")));
}

TEST_CASE("stats promises no move for another history's spare file that is blocked") {
  Home home(our_header);
  home.put_in_spare("");
  write_file(home.folder / "waiting.csv", "My rounds\n" + our_header + classic_row);
  const std::string text = home.stats().text;
  CHECK(has(text, "here.\nThat history still counts it, so leave it alone.\nIf it is yours"));
}

TEST_CASE("a spare file that is given as the history is not also another history's") {
  Home home(our_header);
  home.put_in_spare(our_header + classic_row);
  home.file.path = home.spare;
  CHECK_FALSE(has(home.stats().text, "another history"));
}

TEST_CASE("stats fails on a spare file that it cannot read, and names each file that fails") {
  Home home(our_header + classic_row);
  home.put_in_spare(someone_elses);
  const std::string complaint = "cannot read " + display(home.spare);
  const StatsReport report = home.stats();
  CHECK(report.text.starts_with("Classic\n  1 round,"));
  CHECK(message_of(report.error).starts_with(complaint));
  home.sit({"classic"}, "stats\n");
  CHECK(home.warnings.starts_with(complaint));

  write_file(home.file.path, someone_elses);
  CHECK(message_of(home.stats().error).starts_with("cannot read " + display(home.file.path)));
  CHECK(home.warnings.starts_with(complaint));
}

TEST_CASE("no record is claimed while the history or its spare file cannot be read") {
  const std::string records = our_header + "2026-12-31,daily-2026-12-31,medium,1,80,10,won,5\n" +
                              "2026-12-31,memory,easy,,,,lost,6\n";
  const bool is_history_spoilt = GENERATE(true, false);
  Home home(is_history_spoilt ? someone_elses : records);
  home.put_in_spare(is_history_spoilt ? records : someone_elses);
  // The streak comes after the puzzle, on the second visit, and in the stats.
  const std::string text = home.sit({"daily", "--no-save"}, "1\nmemory easy\ndaily\nstats\n");
  CHECK(occurrences(text, "Daily streak: unknown until your saved rounds can be read.\n") == 3);
  CHECK(occurrences(text, "Daily streak") == 3);
  CHECK(has(text, "Level 1 of 13"));
  CHECK_FALSE(has(text, "Your best"));
  home.sit({"daily"});
  const std::filesystem::path spoilt = is_history_spoilt ? home.file.path : home.spare;
  CHECK(home.warnings.starts_with("cannot read " + display(spoilt)));
}

}  // namespace number_guesser
