// One save is run again and again: first with its first call to the system failing, then with its
// second, and so on. So nobody has to think of the call that matters.
#include "support/catch.hpp"
#include "support/faulty_game.hpp"
#include "support/history_file.hpp"
#include "support/sure_wins.hpp"

namespace number_guesser {
namespace {

using Rows = std::vector<std::string>;

const Rows three_rows{"2026-12-26,coin,,,,,won,1\n", "2026-12-27,coin,,,,,won,2\n",
                      "2026-12-28,coin,,,,,won,3\n"};

/// One win, saved to a history that has one round, while `waiting` are in its spare file.
struct FaultySave {
  FaultySave(const std::string& fault, const Rows& waiting)
      : game("read go; " + with_faults(fault) + "; exec " + sure_win + " --history h.csv",
             Pipes{}) {
    write_file(history, our_header + classic_row);
    if (!waiting.empty()) {
      std::filesystem::create_directories(spare.parent_path());
      std::string text = our_header;
      for (const std::string& row : waiting) text += row;
      write_file(spare, text);
    }
    game.type("\n5\nn\n");
    CHECK(game.finish() == 0);
    all_rows.insert(all_rows.end(), waiting.begin(), waiting.end());
  }

  bool has_met_fault() const { return has(game.output(), " fails]"); }
  bool warns_of_doubles() const { return has(game.output(), "count twice"); }

  /// The three places where a round may be.
  std::string everywhere() const { return read_file(history) + read_file(spare) + game.output(); }

  Child game;
  std::filesystem::path history = game.home() / "h.csv";
  std::filesystem::path spare = spare_of(game, "h.csv");
  Rows all_rows{classic_row, saved_row};
};

/// `output` is that of all the saves, and names each call that failed.
void report_missed_calls(const std::string& output, const Rows& waiting) {
  std::vector<std::string> calls{"stat",  "open", "fstat", "fcntl",
                                 "lseek", "read", "write", "close"};
  if (!waiting.empty()) calls.insert(calls.end(), {"fsync", "ftruncate", "unlink"});
  for (const std::string& call : calls)
    if (!has(output, '[' + call + " fails]")) report_missed("in " + call);
}

/// Hands `check` the save with each fault, from `kind` and 1 on, until a save meets no fault.
void for_every_call(const std::string& kind, const std::function<void(const FaultySave&)>& check) {
  const Rows waiting = GENERATE(Rows{}, three_rows);
  std::string output;
  for (int call = 1;; ++call) {
    const FaultySave save(kind + std::to_string(call), waiting);
    CAPTURE(waiting.size(), call, save.everywhere());
    check(save);
    // A second header would show that the history was taken for an empty file.
    CHECK(occurrences(read_file(save.history), our_header) == 1);
    if (!save.has_met_fault()) break;
    output += save.game.output();
  }
  report_missed_calls(output, waiting);
}

}  // namespace

TEST_CASE("whichever one call fails, each round is kept exactly once") {
  for_every_call("only-call-", [](const FaultySave& save) {
    for (const std::string& row : save.all_rows) CHECK(occurrences(save.everywhere(), row) == 1);
    CHECK_FALSE(save.warns_of_doubles());
  });
}

TEST_CASE("wherever the disk stops for good, no round is lost, or kept twice without a warning") {
  for_every_call("from-call-", [](const FaultySave& save) {
    for (const std::string& row : save.all_rows) {
      const int copies = occurrences(save.everywhere(), row);
      CHECK((copies == 1 || (copies > 1 && save.warns_of_doubles())));
    }
  });
}

}  // namespace number_guesser
