// Where the history is, and how a message spells that.
#include "io/files.hpp"
#include "number_guesser/history.hpp"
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

}  // namespace number_guesser
