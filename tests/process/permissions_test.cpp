// Folders that are closed to the player. Root may use any folder, so each question is asked in a
// process that has given up being root.
#include <unistd.h>

#include <cstdlib>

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

const std::filesystem::path below_home = ".local/share/number_guesser/history.csv";

/// What the games and the stats make of a usual history that is not there.
enum class Verdict { new_player, unknown };

bool is_verdict(Verdict verdict, const std::filesystem::path& home) {
  return is_so_for_a_player([&] {
    setenv("HOME", home.c_str(), 1);
    const std::filesystem::path history = home.empty() ? home : home / below_home;
    const HistoryFiles files = files_of(history, history.parent_path());
    const std::optional<Number> best = Scorebook(files, ignore_warning).best_level({});
    const std::string stats = stats_report({files}, ignore_warning).text;
    if (verdict == Verdict::new_player) return best == 0 && has(stats, "No rounds in the history");
    return !best && has(stats, "No rounds to show: the history file does not exist.");
  });
}

/// Makes `link`, which is the history or a folder on its way down from `home`, lead into `drive`.
void link_in(const std::filesystem::path& home, const std::filesystem::path& link,
             const std::filesystem::path& drive) {
  std::filesystem::path folder = home;
  for (const std::filesystem::path& name : link.parent_path()) {
    create_directory(folder /= name);
    permissions(folder, perms::all);
  }
  create_symlink(link == below_home ? drive / "h.csv" : drive, home / link);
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

TEST_CASE("the usual history is unknown behind a link into a drive that is not mounted") {
  if (!can_be_a_player()) return;
  for (std::filesystem::path link = below_home; !link.empty(); link = link.parent_path()) {
    CAPTURE(link);
    const GuardedFolder home(perms::all);
    const GuardedFolder mount_point(read_only);
    link_in(home.path, link, mount_point.path);
    CHECK(is_verdict(Verdict::unknown, home.path));
    permissions(mount_point.path, perms::all);  // As when a blank drive is mounted there.
    CHECK(is_verdict(Verdict::new_player, home.path));
  }
}

TEST_CASE("a link that is the usual history or its folder counts in a read-only home too") {
  if (!can_be_a_player()) return;
  const GuardedFolder mount_point(read_only);
  for (const std::filesystem::path& link : {below_home, below_home.parent_path()}) {
    const GuardedFolder home(perms::all);
    link_in(home.path, link, mount_point.path);
    permissions(home.path, read_only);
    CHECK(is_verdict(Verdict::unknown, home.path));
  }
}

TEST_CASE("a player with no home or a read-only one is new, even if that home has links") {
  if (!can_be_a_player()) return;
  CHECK(is_verdict(Verdict::new_player, ""));
  const GuardedFolder home(read_only);
  CHECK(is_verdict(Verdict::new_player, home.path));
  CHECK(is_verdict(Verdict::new_player, home.path / "missing"));

  const std::filesystem::path linked_home = home.scratch.path() / "linked";
  create_symlink(home.path, linked_home);
  CHECK(is_verdict(Verdict::new_player, linked_home));

  const GuardedFolder dotfiles(read_only);
  permissions(home.path, perms::all);
  create_symlink(dotfiles.path, home.path / ".local");
  permissions(home.path, read_only);
  CHECK(is_verdict(Verdict::new_player, home.path));
}

TEST_CASE("a player whose data folder is root's is new, even if the home folder is a link") {
  if (!can_be_a_player()) return;
  const GuardedFolder home(perms::all);
  create_directory(home.path / ".local");
  permissions(home.path / ".local", read_only);
  const std::filesystem::path linked_home = home.scratch.path() / "linked";
  create_symlink(home.path, linked_home);
  CHECK(is_verdict(Verdict::new_player, linked_home));
}

TEST_CASE("rounds may wait in a game's folder that is closed, but not in someone else's home") {
  if (!can_be_a_player()) return;
  const GuardedFolder closed(perms::none);
  CHECK(is_so_for_a_player([&] { return may_have_rows(closed.path / "waiting.csv"); }));
  CHECK_FALSE(is_so_for_a_player(
      [&] { return may_have_rows(closed.path / ".local/share/number_guesser/waiting.csv"); }));
}

}  // namespace number_guesser
