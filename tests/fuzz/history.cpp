// The history file: whatever it holds, a round is either refused or read back, and nothing is lost.
#include "number_guesser/history.hpp"

#include <cassert>

#include "number_guesser/stats.hpp"
#include "support/scratch_folder.hpp"

namespace number_guesser {
namespace {

std::vector<Result> rounds_in(const std::filesystem::path& file) {
  std::vector<Result> rounds;
  const auto error = read_history(
      file, [&](const Result& round) { rounds.push_back(round); },
      [](std::string_view warning) { assert(printable(warning) == warning); });
  assert(!error || rounds.empty());
  return rounds;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const ScratchFolder folder;
  const std::filesystem::path file = folder.path() / "history.csv";
  const std::string text(data, data + size);
  std::filesystem::remove(file);
  write_file(file, text);
  std::vector<Result> rounds = rounds_in(file);

  Stats stats;
  for (const Result& round : rounds) stats.add(round);
  std::istringstream lines(stats.describe(Colour::off));
  for (std::string line; std::getline(lines, line);) assert(line.size() <= page_width);

  const Result added{Rules{Feedback::coach, {1, 10}, 4}, Outcome::won, 2};
  if (append_to_history(file, "2026-12-25", added)) {
    assert(read_file(file) == text);
  } else {
    rounds.push_back(added);
    assert(rounds_in(file) == rounds && read_file(file).starts_with(text));
  }
  return 0;
}

}  // namespace number_guesser
