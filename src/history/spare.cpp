#include "history/spare.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <variant>

#include "history/row_reader.hpp"

namespace number_guesser {
namespace {

/// Someone may have edited the spare file, as they may any history.
std::optional<std::string> what_would_be_lost(const Row& row, const Record& record) {
  if (record.kind != Line::Kind::text)
    return "line " + std::to_string(record.line_number) + " is too long, or UTF-16";
  const auto* header = std::get_if<Header>(&row);
  if (header == nullptr) return std::nullopt;
  if (!header->fault.empty()) return header->fault;
  if (header->joined_round)
    return "line " + std::to_string(record.line_number) +
           " has a round beside a header (give each its own line)";
  if (header->full_width > column_count) return "it has added columns (remove them)";
  return std::nullopt;
}

std::optional<std::string> copy_until_fault(RowReader& rows, Addition& addition) {
  while (const auto row = rows.next()) {
    if (auto fault = what_would_be_lost(*row, rows.record())) return fault;
    if (const auto* round = std::get_if<SavedRound>(&*row)) addition.add({round, 1});
    if (std::holds_alternative<BadRow>(*row)) addition.add_as_it_stands(rows.record().text);
    if (addition.has_failed()) return std::nullopt;
  }
  if (rows.error()) return cause_of(rows.error());
  return fault_in(rows.content());
}

}  // namespace

bool has_waiting_rows(const std::filesystem::path& spare) { return stamp_of(spare).size > 0; }

WaitingRounds::WaitingRounds(std::filesystem::path spare) : spare_(std::move(spare)) {
  if (has_waiting_rows(spare_))
    opened_ = terminal::open_file(spare_, terminal::Access::read_locked);
}

std::optional<HistoryError> WaitingRounds::read(const OnRound& on_round, const Warn& warn) const {
  if (opened_.file) return read_open_file(*opened_.file, spare_, on_round, warn);
  // It may have gone while we waited for it, because another game has moved the rounds in.
  if (!opened_.error || opened_.error == std::errc::no_such_file_or_directory) return std::nullopt;
  return cannot("read", spare_, cause_of(opened_.error));
}

std::optional<std::string> copy_waiting_rows(terminal::File& spare, Addition& addition) {
  RowReader rows(spare, RowReader::Wanted::every_row);
  std::optional<std::string> fault = copy_until_fault(rows, addition);
  if (fault) addition.take_back();
  return fault;
}

}  // namespace number_guesser
