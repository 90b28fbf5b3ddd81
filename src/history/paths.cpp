#include "history/paths.hpp"

#include "io/files.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {

namespace fs = std::filesystem;

fs::path history_path(const std::optional<std::string>& chosen) {
  if (!chosen) {
    const fs::path folder = terminal::data_folder();
    return folder.empty() ? folder : folder / "number_guesser" / "history.csv";
  }
  fs::path file = terminal::path_from(*chosen);
  // No shell expands the ~ of --history=~/scores.csv.
  if (!file.has_parent_path() || *file.begin() != "~") return file;
  const fs::path home = terminal::home_folder();
  return home.empty() ? home : home / terminal::path_from(chosen->substr(1)).relative_path();
}

std::string display(const fs::path& file) {
  const std::u8string text = file.u8string();
  return printable(std::string(text.begin(), text.end()));
}

HistoryError cannot(std::string_view doing, const fs::path& file, const std::string& cause) {
  return {"cannot " + std::string(doing) + ' ' + display(file) + ": " + cause + '.'};
}

std::error_code create_folders(const fs::path& folder) {
  std::error_code error;
  if (!folder.has_relative_path() || fs::exists(folder, error)) return error;
  error = create_folders(folder.parent_path());
  const std::string data_home = display(terminal::data_folder() / "");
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
