#include "history/path.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>

#include "io/numerals.hpp"
#include "os/folders.hpp"

namespace number_guesser {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usual_history = "history.csv";
constexpr std::string_view usual_spare = "waiting.csv";
constexpr std::string_view before_hash = "waiting-";

/// FNV-1a. Every release has to find the same file, which std::hash does not promise.
std::uint64_t hash_of(const fs::path& file) {
  std::uint64_t hash = 14'695'981'039'346'656'037U;
  for (const char8_t byte : file.u8string()) hash = (hash ^ byte) * 1'099'511'628'211U;
  return hash;
}

bool is_named_as_spare(const fs::path& file) {
  if (file.filename() == usual_spare) return true;
  const std::string stem = display(file.stem());
  if (file.extension() != ".csv" || !stem.starts_with(before_hash)) return false;
  const std::string hash = stem.substr(before_hash.size());
  return !hash.empty() && is_digits(hash);
}

/// Saving creates any missing folders, so the nearest one that exists decides.
bool could_create(const fs::path& file) {
  std::error_code ignored;
  fs::path folder = os::one_spelling_of(file).parent_path();
  while (folder.has_relative_path() &&
         fs::status(folder, ignored).type() == fs::file_type::not_found)
    folder = folder.parent_path();
  return fs::is_directory(folder, ignored) && os::may_write_to(folder);
}

struct Link {
  fs::path path;
  fs::path target;
};

/// If `path` is a link that leads to nothing, the last link that can be read in its chain.
std::optional<Link> last_link_to_nothing(const fs::path& path) {
  std::error_code error;
  const fs::path target = path.parent_path() / fs::read_symlink(path, error);
  // A circle of links gives another error than "not found", so it is not followed.
  if (error || fs::status(path, error).type() != fs::file_type::not_found) return std::nullopt;
  return last_link_to_nothing(target).value_or(Link{path, target});
}

}  // namespace

fs::path own_folder() {
  const fs::path folder = os::data_folder();
  return folder.empty() ? folder : folder / "number_guesser";
}

HistoryFiles files_of(const fs::path& history, const fs::path& folder) {
  if (history.empty() || folder.empty()) return {history};
  const fs::path spelling = os::one_spelling_of(history);
  const fs::path named_for_path =
      folder / (std::string(before_hash) + std::to_string(hash_of(spelling)) + ".csv");
  const fs::path usual = folder / usual_history;
  if (history != usual && spelling != os::one_spelling_of(usual))
    return {history, {named_for_path}};
  // With no path in its name, the usual history's spare file is still found after the folder has
  // moved. The other may hold rounds that release 2.0 left waiting.
  return {history, {named_for_path, folder / usual_spare}};
}

std::set<fs::path> other_spares(const HistoryFiles& files) {
  if (files.spares.empty()) return {};
  std::set<fs::path> others;
  std::error_code error;
  fs::directory_iterator entry(files.spares.back().parent_path(), error);
  for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
    std::error_code ignored;
    // Someone may be looking at a spare file with --history.
    if (is_named_as_spare(entry->path()) && !fs::equivalent(entry->path(), files.history, ignored))
      others.insert(entry->path());
  }
  for (const fs::path& own : files.spares) others.erase(own);
  return others;
}

fs::path history_path(const std::optional<std::string>& chosen) {
  if (!chosen) {
    const fs::path folder = own_folder();
    return folder.empty() ? folder : folder / usual_history;
  }
  fs::path file = os::path_from(*chosen);
  // No shell expands the ~ of --history=~/scores.csv.
  if (!file.has_parent_path() || *file.begin() != "~") return file;
  const fs::path home = os::home_folder();
  return home.empty() ? home : home / os::path_from(chosen->substr(1)).relative_path();
}

bool is_chosen_but_missing(const HistoryFiles& files) {
  std::error_code ignored;
  return files.origin == PathOrigin::chosen &&
         fs::status(files.history, ignored).type() == fs::file_type::not_found;
}

bool is_out_of_reach(const HistoryFiles& files) {
  // A player with no home has no usual history, but a chosen ~/ana.csv may well exist somewhere.
  if (files.history.empty()) return files.origin == PathOrigin::chosen;
  std::error_code ignored;
  return !fs::exists(files.history, ignored) && !could_create(files.history);
}

std::optional<HistoryError> check_links(std::string_view doing, const fs::path& file) {
  for (fs::path step = file; step.has_relative_path(); step = step.parent_path()) {
    const std::optional<Link> link = last_link_to_nothing(step);
    if (!link) continue;
    // A link to a missing file is sound if its folder is there, because saving creates the file.
    const fs::path folder = step == file ? link->target.parent_path() / "." : link->target;
    std::error_code ignored;
    if (fs::status(folder, ignored).type() != fs::file_type::not_found) continue;
    HistoryError broken = cannot(
        doing, file,
        display(link->path) + " is a link to " + display(link->target) +
            ", which is not there. Bring that back or, if it is gone for good, remove the link");
    broken.paths.insert(broken.paths.end(), {display(link->path), display(link->target)});
    return broken;
  }
  return std::nullopt;
}

std::error_code create_folders(const fs::path& folder) {
  std::error_code error;
  if (!folder.has_relative_path() || fs::exists(folder, error) || error) return error;
  error = create_folders(folder.parent_path());
  const std::string data_home = display(os::data_folder() / "");
  const std::string name = display(folder / "");
  const bool is_private =
      !data_home.empty() && (name.starts_with(data_home) || data_home.starts_with(name));
  if (!error && fs::create_directory(folder, error) && is_private) {
    std::error_code ignored;  // Not every file system has permissions.
    fs::permissions(folder, fs::perms::owner_all, ignored);
  }
  return error;
}

}  // namespace number_guesser
