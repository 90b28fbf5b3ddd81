// Reading a whole history: every round is counted or named.
#include <algorithm>

#include "history/paths.hpp"
#include "history/row_stream.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {

namespace fs = std::filesystem;

namespace {

/// Names the first few lines that could not be read, and counts the rest.
class SkippedLines {
 public:
  SkippedLines(const fs::path& file, const Warn& warn) : file_(display(file)), warn_(warn) {}

  void add(Number line, const BadRow& row) {
    if (++count_ <= most_named) name(line, std::string(row.cause));
  }

  /// A bad header explains all the rows below it, so earlier faults must not crowd it out.
  void add_header(Number line, const Header& header) {
    if (++bad_headers_ <= most_named) name(line, ambiguity_of(header));
  }

  void sum_up() const {
    if (warn_ && count_ > most_named)
      warn_("skipped " + count_of(count_ - most_named, "more row", "more rows") + ", " +
            std::to_string(count_) + " in all.");
  }

 private:
  static constexpr Number most_named = 5;

  void name(Number line, const std::string& cause) const {
    if (warn_) warn_("skipped line " + std::to_string(line) + " of " + file_ + ": " + cause + '.');
  }

  std::string file_;
  const Warn& warn_;
  Number count_ = 0;
  Number bad_headers_ = 0;
};

}  // namespace

std::optional<HistoryError> read_history(const fs::path& file,
                                         const std::function<void(const Result&)>& on_round,
                                         const Warn& warn) {
  std::error_code ignored;
  const fs::file_type type = fs::status(file, ignored).type();
  if (file.empty() || type == fs::file_type::not_found) return std::nullopt;
  if (type == fs::file_type::directory) return cannot("read", file, "it is a folder");

  RowStream rows(file);
  SkippedLines skipped(file, warn);
  std::optional<Header> ambiguous;
  Number rounds = 0;
  while (const auto row = rows.next()) {
    if (const auto* round = std::get_if<Result>(&*row)) {
      on_round(*round);
      ++rounds;
    } else if (const auto* bad = std::get_if<BadRow>(&*row)) {
      skipped.add(rows.line_number(), *bad);
    } else if (const auto* header = std::get_if<Header>(&*row)) {
      if (header->row_before) skipped.add(rows.line_number(), *header->row_before);
      if (header->repeated_name.empty()) continue;
      skipped.add_header(rows.line_number(), *header);
      ambiguous = *header;
    }
  }
  skipped.sum_up();
  if (const auto fault = rows.fault()) return cannot("read", file, *fault);
  if (ambiguous && rounds == 0) return cannot("read", file, ambiguity_of(*ambiguous));
  return std::nullopt;
}

Number best_level(const fs::path& file, MemoryRules rules, const Warn& warn) {
  Number best = 0;
  const auto on_round = [&](const Result& round) {
    const auto* played = std::get_if<MemoryRules>(&round.rules);
    if (played != nullptr && *played == rules) best = std::max(best, round.score);
  };
  std::error_code ignored;  // A pipe or a device could keep the game waiting.
  return fs::is_regular_file(file, ignored) && !read_history(file, on_round, warn) ? best : 0;
}

}  // namespace number_guesser
