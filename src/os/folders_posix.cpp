#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "os/environment.hpp"
#include "os/folders.hpp"

namespace number_guesser::os {
namespace {

namespace fs = std::filesystem;

/// The folder that an environment variable names; empty unless it is absolute.
fs::path folder_in(const char* variable) {
  const fs::path folder = environment(variable);
  return folder.is_absolute() ? folder : "";
}

/// `fs::weakly_canonical` would not follow a link while its drive is unplugged. Links may go round
/// in a circle, so only so many are followed.
fs::path with_links_followed(const fs::path& absolute, int& links_left) {
  fs::path followed = absolute.root_path();
  for (const fs::path& part : absolute.relative_path()) {
    followed = (followed / part).lexically_normal();
    std::error_code is_no_link;
    const fs::path target = fs::read_symlink(followed, is_no_link);
    if (!is_no_link && links_left-- > 0)
      followed = with_links_followed(followed.parent_path() / target, links_left);
  }
  return followed;
}

}  // namespace

fs::path home_folder() { return folder_in("HOME"); }

fs::path data_folder() {
  const fs::path home = home_folder();
#ifdef __APPLE__
  return home.empty() ? home : home / "Library/Application Support";
#else
  fs::path chosen = folder_in("XDG_DATA_HOME");
  if (!chosen.empty()) return chosen;
  return home.empty() ? home : home / ".local/share";
#endif
}

bool may_write_to(const fs::path& folder) { return access(folder.c_str(), W_OK | X_OK) == 0; }

fs::path one_spelling_of(const fs::path& file) {
  std::error_code error;
  const fs::path absolute = fs::absolute(file, error);
  int links_left = 40;
  return error ? file : with_links_followed(absolute, links_left);
}

}  // namespace number_guesser::os
