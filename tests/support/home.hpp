// A history and a data folder that last from one sitting to the next.
#pragma once

#include "cli/stats_report.hpp"
#include "support/history_file.hpp"
#include "support/play_session.hpp"
#include "support/printout.hpp"

namespace number_guesser {

inline const std::string someone_elses = "name,mark\n";

/// What `Home::win_once` saves.
inline const std::string sure_row = "2027-01-01,custom,,5,5,4,won,1\n";

struct Home {
  explicit Home(const std::string& history) : file(history) {}

  /// Gives the output, and keeps the warnings.
  std::string sit(std::vector<std::string> arguments, const std::string& typed = "") {
    arguments.push_back("--history=" + display(file.path));
    std::istringstream in(typed);
    Printout out;
    Surroundings world = surroundings_of(in, out);
    world.traits = traits;
    world.folder_for_spares = folder;
    warnings.clear();
    world.warn = [this](std::string_view text) { warnings.append(text) += '\n'; };
    Session session(parse_options(arguments), world);
    play_session(session);
    return out.str();
  }

  void win_once() { sit({"custom", "--min=5", "--max=5"}, "5\n"); }

  StatsReport stats() {
    warnings.clear();
    return stats_report({files()},
                        [this](std::string_view text) { warnings.append(text) += '\n'; });
  }

  HistoryFiles files() const { return files_of(file.path, folder); }

  void put_in_spare(const std::string& text) const {
    std::filesystem::create_directories(folder);
    write_file(spare, text);
  }

  HistoryFile file;
  std::filesystem::path folder = file.folder.path() / "data";
  std::filesystem::path spare = files().spares.back();
  std::string warnings;
  terminal::Traits traits = {};
};

}  // namespace number_guesser
