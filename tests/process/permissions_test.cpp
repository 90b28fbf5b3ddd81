// Folders that are closed to the player. Root may use any folder, so each question is asked in a
// process that has given up being root.
#include <unistd.h>

#include "history/spare.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/other_process.hpp"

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

TEST_CASE("rounds may wait in a game's folder that is closed, but not in someone else's home") {
  if (!can_be_a_player()) return;
  const GuardedFolder closed(perms::none);
  CHECK(is_so_for_a_player([&] { return may_have_rows(closed.path / "waiting.csv"); }));
  CHECK_FALSE(is_so_for_a_player(
      [&] { return may_have_rows(closed.path / ".local/share/number_guesser/waiting.csv"); }));
}

}  // namespace number_guesser
