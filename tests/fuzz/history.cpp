// The history file: whatever it holds, a round is either refused or read back, and nothing is lost.
#undef NDEBUG  // The assertions are the checks, so an editor has to see them too.
#include <cassert>

#include "cli/totals_text.hpp"
#include "io/text.hpp"
#include "support/append_rounds.hpp"
#include "support/scratch_folder.hpp"

namespace number_guesser {
namespace {

constexpr Date today = std::chrono::year(2027) / 1 / 1;

std::vector<Result> rounds_in(const std::filesystem::path& file, Totals& totals) {
  std::vector<Result> rounds;
  const auto error = read_rounds(
      file,
      [&](const SavedRound& round) {
        rounds.push_back(round.result);
        totals.add(round.result, read_any_date(round.date));
      },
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

  Totals totals;
  std::vector<Result> rounds = rounds_in(file, totals);
  std::istringstream lines(describe_totals(totals, Page{}, Colour::off, today));
  for (std::string line; std::getline(lines, line);) assert(line.size() <= page_width);

  const Result added = size % 2 == 0 ? Result{Rules{Feedback::coach, {1, 10}, 4}, Outcome::won, 2}
                                     : Result{AddedGame{"coin"}, Outcome::lost, 1};
  Destination destination{file};
  if (append_rounds(destination, std::vector<SavedRound>{{"2026-12-25", added}})) {
    assert(read_file(file) == text);
  } else {
    rounds.push_back(added);
    assert(rounds_in(file, totals) == rounds && read_file(file).starts_with(text));
  }
  return 0;
}

}  // namespace number_guesser
