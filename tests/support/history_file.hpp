// A history file in a scratch folder, and what the tests put in it.
#pragma once

#include "support/append_rounds.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_file.hpp"

namespace number_guesser {

inline const std::string our_header = "date,game,difficulty,min,max,attempts,result,score\n";
inline const Result classic_win{Rules{}, Outcome::won, 4};
inline const std::string classic_row = "2026-12-25,classic,,1,80,,won,4\n";

inline std::string classic_rows(int count) {
  std::string rows;
  for (int row = 0; row < count; ++row) rows += classic_row;
  return rows;
}

/// These files must open, unchanged, in every release.
inline const std::string version_1 = read_source_file("tests/data/history_v1.csv");
inline const std::string version_2 = read_source_file("tests/data/history_v2.csv");
inline const std::string version_3 = read_source_file("tests/data/history_v3.csv");
inline const std::vector<Result> version_1_rounds{
    classic_win,
    {custom_rules(Difficulty::hard, Hint::within_one), Outcome::lost, 9},
    {Rules{Feedback::coach, {-5, 5}, 4}, Outcome::won, 2},
    {MemoryRules{Direction::forward, Difficulty::easy}, Outcome::lost, 6},
    {MemoryRules{Direction::backward, Difficulty::hard}, Outcome::won, 13}};

/// An edit that only a reading of the file can show, if `text` is as long as the old text.
inline void write_keeping_stamp(const std::filesystem::path& file, const std::string& text) {
  const auto changed = std::filesystem::last_write_time(file);
  write_file(file, text);
  std::filesystem::last_write_time(file, changed);
}

inline std::string message_of(const std::optional<HistoryError>& error) {
  return error ? error->what() : "";
}

/// Gives the error's message, if there is one.
inline std::string append_to(Destination& destination, const Result& result) {
  return message_of(append_rounds(destination, std::vector<SavedRound>{{"2026-12-25", result}}));
}

struct Reading {
  std::vector<Result> rounds;
  std::string warnings;
  std::string error;
};

struct HistoryFile {
  HistoryFile() = default;
  explicit HistoryFile(const std::string& text) { write_file(path, text); }

  Reading read() const {
    Reading reading;
    const auto error = read_rounds(
        path, [&](const SavedRound& round) { reading.rounds.push_back(round.result); },
        [&](std::string_view warning) { reading.warnings.append(warning) += '\n'; });
    reading.error = message_of(error);
    return reading;
  }

  std::string append(const Result& result) const {
    Destination destination{path};
    return append_to(destination, result);
  }

  ScratchFolder folder;
  std::filesystem::path path = folder.path() / "history.csv";
};

}  // namespace number_guesser
