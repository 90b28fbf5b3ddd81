#include "history/reader.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <variant>

#include "history/path.hpp"
#include "history/row_reader.hpp"
#include "io/text.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

namespace fs = std::filesystem;

/// What is said about the rows of a file, without burying the user in it.
class Warnings {
 public:
  Warnings(const fs::path& file, Warn warn) : file_(display(file)), warn_(std::move(warn)) {}

  void skip_row(Number line, const BadRow& row) {
    if (++bad_rows_ <= most_named) name(line, std::string(row.cause));
  }

  /// A bad header explains all the rows below it, so earlier faults must not crowd it out.
  void skip_header(Number line, const Header& header) {
    if (++bad_headers_ <= most_named) name(line, header.fault);
  }

  /// Called for every round that is counted, but does not repeat what it has just said.
  void mention_renaming(const Header& header) {
    if (header.renaming.empty() || header.renaming == last_renaming_) return;
    last_renaming_ = header.renaming;
    warn_("in " + file_ + ", " + header.renaming + ". If that is wrong, correct the headings.");
  }

  void sum_up() const {
    if (bad_rows_ > most_named)
      warn_("skipped " + count_of(bad_rows_ - most_named, "more row", "more rows") + ", " +
            std::to_string(bad_rows_) + " in all.");
  }

 private:
  static constexpr Number most_named = 5;

  void name(Number line, const std::string& cause) const {
    warn_("skipped line " + std::to_string(line) + " of " + file_ + ": " + cause + '.');
  }

  std::string file_;
  Warn warn_;
  std::string last_renaming_;
  Number bad_rows_ = 0;
  Number bad_headers_ = 0;
};

}  // namespace

std::optional<HistoryError> read_rounds(const fs::path& file, const OnRound& on_round,
                                        const Warn& warn) {
  if (auto error = check_links("read", file)) return error;
  std::error_code ignored;
  const fs::file_type type = fs::status(file, ignored).type();
  if (file.empty() || type == fs::file_type::not_found) return std::nullopt;
  if (type == fs::file_type::directory) return cannot("read", file, "it is a folder");

  const os::Opened opened = os::open_file(file, os::Access::read);
  if (opened.error) return cannot("read", file, cause_of(opened.error));
  return read_open_file(*opened.file, file, on_round, warn);
}

std::optional<HistoryError> read_open_file(os::File& opened, const fs::path& file,
                                           const OnRound& on_round, const Warn& warn) {
  RowReader rows(opened, RowReader::Wanted::every_row);
  Warnings warnings(file, warn);
  std::string header_fault;
  Number rounds = 0;
  while (const auto row = rows.next()) {
    if (const auto* round = std::get_if<SavedRound>(&*row)) {
      warnings.mention_renaming(rows.headers().latest);
      on_round(*round);
      ++rounds;
    } else if (const auto* bad = std::get_if<BadRow>(&*row)) {
      warnings.skip_row(rows.record().line_number, *bad);
    } else if (const auto* header = std::get_if<Header>(&*row)) {
      if (header->joined_round) warnings.skip_row(rows.record().line_number, *header->joined_round);
      if (header->fault.empty()) continue;
      warnings.skip_header(rows.record().line_number, *header);
      header_fault = header->fault;
    }
  }
  warnings.sum_up();
  if (rows.error()) return cannot("read", file, cause_of(rows.error()));
  if (const auto fault = fault_in(rows.content())) return cannot("read", file, *fault);
  if (rounds == 0 && !header_fault.empty()) return cannot("read", file, header_fault);
  return std::nullopt;
}

std::optional<HistoryError> read_during_game(const fs::path& file, const OnRound& on_round,
                                             const Warn& warn) {
  std::error_code ignored;
  if (fs::is_fifo(file, ignored))
    return HistoryError{"cannot read " + display(file) +
                            " during a game: it is a pipe (use --history with a file).",
                        {display(file)}};
  if (fs::is_other(file, ignored)) return std::nullopt;
  return read_rounds(file, on_round, warn);
}

}  // namespace number_guesser
