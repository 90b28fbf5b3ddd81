// A --history that is not there: a new file, a mistyped name or a drive that was unplugged.
#include "os/folders.hpp"
#include "support/catch.hpp"
#include "support/home.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

const std::string no_history_yet =
    "There is no history file here yet. If you expected one, check the path:\n";
const std::string unknown_streak = "Daily streak: unknown until your saved rounds can be read.\n";

/// A home whose history is still to be made, at `path` in its scratch folder.
struct NewHome : Home {
  explicit NewHome(const std::string& path) : Home("") {
    file.path = file.folder.path() / path;
    spare = files().spares.back();
  }

  /// Root may write to any folder, but nobody can make a folder where a file is.
  void block_folder() const { write_file(file.path.parent_path(), ""); }
};

}  // namespace

TEST_CASE("a missing history is named once, before the first game opens") {
  NewHome home(GENERATE("score.csv", "stick/score.csv"));
  home.traits = on_terminal;
  const std::string text = home.sit({"reverse"}, "liar\nstats\nclassic\n");
  CHECK(text.starts_with(no_history_yet + display(os::one_spelling_of(home.file.path)) +
                         "\n\nThink of"));
  CHECK(occurrences(text, no_history_yet) == 1);

  home.win_once();
  CHECK_FALSE(has(home.sit({"reverse"}), no_history_yet));
}

TEST_CASE("a missing history is not named to a pipe, or before the stats or the help") {
  NewHome home("score.csv");
  for (const terminal::Traits traits :
       {terminal::Traits{}, {.input_is_terminal = true}, {.output_is_terminal = true}}) {
    home.traits = traits;
    CHECK(home.sit({"reverse"}).starts_with("Think of"));
  }
  for (const char* command : {"stats", "help", "--help", "--version"}) {
    std::istringstream in;
    Printout out;
    Surroundings world = surroundings_of(in, out);
    world.traits = on_terminal;
    const Options launch =
        parse_options(std::vector<std::string>{command, "--history", display(home.file.path)});
    Session(launch, world).reply_to(launch, Moment::at_launch);
    CHECK_FALSE(out.str().empty());
    CHECK_FALSE(has(out.str(), no_history_yet));
  }
}

TEST_CASE("a missing file that the game could create is an empty history") {
  NewHome home(GENERATE("ana.csv", "class/ana.csv", "school/class/ana.csv"));
  const HistoryFiles files{.history = home.file.path, .origin = PathOrigin::chosen};
  CHECK(Scorebook(files, ignore_warning).best_level({}) == 0);
  CHECK(has(home.sit({"daily"}, "1\n"), "Daily streak: 0 (longest 0)."));
  CHECK(home.warnings.empty());
  CHECK(home.file.read().rounds.size() == 1);
  CHECK(has(home.sit({"daily"}), "Daily streak: 0 (longest 0)."));
  CHECK_FALSE(is_out_of_reach({.history = "no_such_file.csv", .origin = PathOrigin::chosen}));
}

TEST_CASE("asking whether a missing history could be created leaves no trace") {
  NewHome home("class/ana.csv");
  CHECK(has(home.sit({"daily", "--no-save"}, "1\nstats\n"), "Daily streak: 0 (longest 0)."));
  CHECK_FALSE(std::filesystem::exists(home.file.path.parent_path()));
  CHECK_FALSE(std::filesystem::exists(home.folder));
}

TEST_CASE("no streak is claimed while a missing history could not be created") {
  NewHome home("stick/ana.csv");
  home.block_folder();
  CHECK(has(home.sit({"daily"}, "1\n"), unknown_streak));
  // With no home folder, ~/ana.csv has no path.
  CHECK(is_out_of_reach({.history = "", .origin = PathOrigin::chosen}));
}

TEST_CASE("the usual history is empty on a first run, although its folder is missing") {
  const ScratchFolder home;
  const HistoryFiles files = files_of(home.path() / "data/history.csv", home.path() / "data");
  CHECK(Scorebook(files, ignore_warning).best_level({}) == 0);
  CHECK(stats_report({files}, ignore_warning)
            .text.starts_with("No rounds in the history yet. Play one with: number_guesser\n"));
}

TEST_CASE("best levels are unknown while the drive is unplugged, and known when it is back") {
  const ScratchFolder folder;
  const std::filesystem::path stick = folder.path() / "stick";
  std::filesystem::create_directory(stick);
  Scorebook book({.history = stick / "ana.csv", .origin = PathOrigin::chosen}, ignore_warning);
  CHECK(book.best_level({}) == 0);
  std::filesystem::remove(stick);
  write_file(stick, "");  // Nobody can create the history now, not even root.
  CHECK_FALSE(book.best_level({}));
  std::filesystem::remove(stick);
  std::filesystem::create_directory(stick);
  write_file(stick / "ana.csv", our_header + "2026-12-25,memory,easy,,,,lost,2\n");
  CHECK(book.best_level({}) == 2);
}

TEST_CASE("stats shows the rounds that wait for an unplugged drive, with no streak and no error") {
  const NewHome home("stick/ana.csv");
  home.block_folder();
  home.put_in_spare(our_header + "2027-01-01,daily-2027-01-01,medium,1,80,10,won,7\n");
  HistoryFiles files = home.files();
  files.origin = PathOrigin::chosen;
  const StatsReport report = stats_report({files}, ignore_warning);
  CHECK(has(report.text, "Daily\n  1 played, 100% won\n  " + unknown_streak));
  CHECK(
      has(report.text,
          "The history is missing and cannot be created, so none of its own rounds are\ncounted."));
  CHECK_FALSE(report.error);
}

}  // namespace number_guesser
