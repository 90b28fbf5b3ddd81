// Folders that are closed to the player. Root may use any folder, so each question is asked in a
// process that has given up being root.
#include <unistd.h>

#include "cli/stats_report.hpp"
#include "history/scorebook.hpp"
#include "history/spare.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/other_process.hpp"
#include "support/stand_ins.hpp"

namespace number_guesser {
namespace {

using std::filesystem::perms;

bool is_so_for_a_player(const std::function<bool()>& question) {
  return is_so_in_other_process([&] {
    constexpr uid_t nobody = 65534;
    const bool is_player = getuid() != 0 || setuid(nobody) == 0;
    return is_player && question();
  });
}

/// False in a container that has no user but root, or where root has a temporary folder to itself.
bool can_be_a_player() {
  const std::filesystem::path temporary = std::filesystem::temp_directory_path();
  if (is_so_for_a_player([&] { return access(temporary.c_str(), X_OK) == 0; })) return true;
  WARN("Not tested: only root can use the temporary folder here.");
  return false;
}

/// A folder on which everyone has just these rights.
struct GuardedFolder {
  explicit GuardedFolder(perms rights) {
    permissions(scratch.path(), perms::all);
    create_directory(path);
    permissions(path, rights);
  }
  GuardedFolder(const GuardedFolder&) = delete;
  GuardedFolder& operator=(const GuardedFolder&) = delete;
  ~GuardedFolder() {
    std::error_code unheeded;
    permissions(path, perms::owner_all, unheeded);  // Or it could not be removed.
  }

  ScratchFolder scratch;
  std::filesystem::path path = scratch.path() / "guarded";
};

constexpr perms read_only =
    perms::all & ~(perms::owner_write | perms::group_write | perms::others_write);

/// What the games and the stats make of a usual history that is not there.
enum class Verdict { new_player, unknown };

/// `folder` is the game's own.
bool is_verdict(Verdict verdict, const std::filesystem::path& folder) {
  return is_so_for_a_player([&] {
    const HistoryFiles files = files_of(folder.empty() ? folder : folder / "history.csv", folder);
    const std::optional<Number> best = Scorebook(files, ignore_warning).best_level({});
    const std::string stats = stats_report({files}, ignore_warning).text;
    if (verdict == Verdict::new_player) return best == 0 && has(stats, "No rounds in the history");
    return !best && has(stats, "No rounds to show: the history file does not exist.");
  });
}

}  // namespace

TEST_CASE("a missing history is out of reach if its nearest folder may not be written to") {
  if (!can_be_a_player()) return;
  const char* name = GENERATE("ana.csv", "stick/class/ana.csv");
  const auto is_out_of_reach_with = [name](perms rights) {
    const GuardedFolder media(rights);
    const HistoryFiles files{.history = media.path / name, .origin = PathOrigin::chosen};
    return is_so_for_a_player([&] { return is_out_of_reach(files); });
  };
  CHECK(is_out_of_reach_with(read_only));
  CHECK_FALSE(is_out_of_reach_with(perms::all));
}

TEST_CASE("the usual history is unknown if it could not be created, however its path leads there") {
  if (!can_be_a_player()) return;
  const GuardedFolder mount_point(read_only);
  create_symlink(mount_point.path, mount_point.scratch.path() / "link");
  const std::filesystem::path folder =
      mount_point.scratch.path() /
      GENERATE("guarded", "guarded/ana/.local/share/number_guesser", "link", "link/number_guesser");
  CAPTURE(folder);
  CHECK(is_verdict(Verdict::unknown, folder));
  permissions(mount_point.path, perms::all);  // As when a blank drive is mounted there.
  CHECK(is_verdict(Verdict::new_player, folder));
}

TEST_CASE("a player with no home is new") {
  if (can_be_a_player()) CHECK(is_verdict(Verdict::new_player, ""));
}

TEST_CASE("a history that can be read keeps its records, in a folder that may not be written to") {
  if (!can_be_a_player()) return;
  const GuardedFolder folder(perms::all);
  const HistoryFiles files = files_of(folder.path / "history.csv", folder.path);
  write_file(files.history, our_header + "2026-12-25,memory,easy,,,,lost,6\n" +
                                "2026-12-25,daily-2026-12-25,medium,1,80,10,won,7\n");
  permissions(files.history, read_only);
  permissions(folder.path, read_only);
  CHECK(is_so_for_a_player([&] { return Scorebook(files, ignore_warning).best_level({}) == 6; }));
  CHECK(is_so_for_a_player([&] {
    return has(stats_report({files}, ignore_warning).text, "Daily streak: 0 (longest 1).");
  }));
}

TEST_CASE("rounds may wait in a game's folder that is closed, but not in someone else's home") {
  if (!can_be_a_player()) return;
  const GuardedFolder closed(perms::none);
  CHECK(is_so_for_a_player([&] { return may_have_rows(closed.path / "waiting.csv"); }));
  CHECK_FALSE(is_so_for_a_player(
      [&] { return may_have_rows(closed.path / ".local/share/number_guesser/waiting.csv"); }));
}

}  // namespace number_guesser
