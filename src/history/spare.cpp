#include "history/spare.hpp"

#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

#include "history/file_stamp.hpp"

namespace number_guesser {

bool may_have_rows(const std::filesystem::path& spare) {
  const FileStamp stamp = stamp_of(spare);
  // After `su`, the home folder may be someone else's, where no game of this user's has ever been.
  std::error_code ignored;
  if (stamp.error == std::errc::permission_denied)
    return std::filesystem::exists(spare.parent_path(), ignored);
  return stamp.error || stamp.size > 0;
}

bool is_blocked(const std::filesystem::path& spare) {
  const os::Opened opened = os::open_file(spare, os::Access::read);
  return opened.file && obstacle_in(*opened.file);
}

WaitingRounds::WaitingRounds(std::filesystem::path spare) : spare_(std::move(spare)) {
  if (may_have_rows(spare_)) opened_ = os::open_file(spare_, os::Access::read_locked);
}

std::optional<HistoryError> WaitingRounds::read(const OnRound& on_round, const Warn& warn) const {
  if (opened_.file) return read_open_file(*opened_.file, spare_, on_round, warn);
  // It may have gone while we waited for it, because another game has moved the rounds in.
  if (!opened_.error || opened_.error == std::errc::no_such_file_or_directory) return std::nullopt;
  return cannot("read", spare_, cause_of(opened_.error));
}

std::optional<Obstacle> WaitingRounds::obstacle() const {
  return opened_.file ? obstacle_in(*opened_.file) : std::nullopt;
}

std::vector<WaitingRounds> waiting_for(const HistoryFiles& files) {
  std::vector<WaitingRounds> waiting;
  for (const std::filesystem::path& spare : files.spares) waiting.emplace_back(spare);
  return waiting;
}

}  // namespace number_guesser
