#include "history/saver.hpp"

#include <filesystem>
#include <new>
#include <optional>
#include <string>
#include <utility>

#include "history/move.hpp"
#include "history/spare.hpp"
#include "io/wording.hpp"
#include "os/signals.hpp"

namespace number_guesser {
namespace {

std::string why_not_moved(const std::filesystem::path& spare, const Obstacle& obstacle) {
  return cannot("move the waiting rounds out of", spare, obstacle).what();
}

}  // namespace

Saver::Saver(const HistoryFiles& files, Warn warn)
    : history_{files.history},
      spares_(files.spares),
      spare_{spares_.empty() ? "" : spares_.back()},
      warn_(std::move(warn)) {}

void Saver::save(const SavedRound& round) {
  const os::DeadlinePause pause;
  in_memory_.push_back(round);
  store();
}

void Saver::close() {
  const os::DeadlinePause pause;
  // After Ctrl-C, only a round that is in neither file is worth waiting for a lock.
  const bool should_move_in = troubles_.contains(Trouble::kept_in_spare) && !os::is_ending();
  if ((should_move_in || !in_memory_.empty()) && !has_given_up_) store();
  if (in_memory_.empty()) return;

  // With a header of their own, the rows are right below any order of columns.
  std::string text =
      count_of(rounds_in_memory(), "round", "rounds") +
      " could not be saved. Paste these lines below the last line of your history:\n" +
      std::string(history_header) + '\n';
  for (const SavedRound& round : in_memory_) text += write_row(round, our_order, ',');
  text.pop_back();  // A warning gets its last line end when it is shown.
  warn_(text);
}

void Saver::store() {
  std::optional<HistoryError> error;
  try {
    error = save_to_history();
  } catch (const std::bad_alloc&) {
    error = cannot("save to", history_.path, "there is too little memory");
  }
  if (!error) return;
  if (!in_memory_.empty()) keep_waiting(*error);
  has_given_up_ = os::is_ending();  // After Ctrl-C, do not wait for a lock again.
}

std::optional<HistoryError> Saver::save_to_history() {
  for (const std::filesystem::path& spare : spares_) {
    // Rounds that are in both files already must not be copied yet again.
    if (!may_have_rows(spare) || troubles_.contains(Trouble::moved_but_kept)) continue;
    if (auto error = move_in(spare)) return error;
  }
  if (in_memory_.empty()) return std::nullopt;
  return save_in_memory_to(history_);
}

std::optional<HistoryError> Saver::save_in_memory_to(Destination& file) {
  Addition addition(file);
  addition.add(in_memory_);
  std::optional<HistoryError> error = addition.finish();
  if (!error) in_memory_.clear();
  if (addition.has_left_rows())
    warn_once(Trouble::failed_but_kept, "cannot undo a failed save to " + display(file.path) +
                                            ", so its rounds may count twice.");
  return error;
}

/// A move is an addition of its own, so that a later fault cannot take back rounds that have left
/// the spare file. Every game takes the history's lock first, so no two wait for each other.
std::optional<HistoryError> Saver::move_in(const std::filesystem::path& spare) {
  os::Opened opened;  // Declared first, to stay locked while an exception undoes the addition.
  Addition addition(history_);
  // Another game may have moved the rounds while we waited for the lock.
  if (addition.has_failed() || !may_have_rows(spare)) return addition.finish();
  opened = os::open_file(spare, os::Access::append);
  const std::optional<Obstacle> obstacle =
      opened.file ? move_rows(spare, *opened.file, addition) : cause_of(opened.error);
  if (obstacle) addition.take_back();
  std::optional<HistoryError> error = addition.finish();
  opened.file.reset();

  if (addition.has_left_rows())
    warn_once(Trouble::moved_but_kept,
              why_not_moved(spare, obstacle ? *obstacle : error.value().cause) +
                  " The history has some or all of them too. Those that are in both files count "
                  "twice, until you remove them from one.");
  else if (obstacle && stamp_of(spare).error)  // So the file may not be there at all.
    warn_once(Trouble::cannot_move_in,
              cannot("look for waiting rounds in", spare, *obstacle).what());
  else if (obstacle)
    warn_once(Trouble::cannot_move_in, why_not_moved(spare, *obstacle));
  return error;
}

void Saver::keep_waiting(const HistoryError& why) {
  std::string warning = why.what();
  if (!spare_.path.empty()) {
    const std::optional<HistoryError> error = save_in_memory_to(spare_);
    if (!error) {
      warn_once(Trouble::kept_in_spare, warning + " Your rounds are kept in " +
                                            display(spare_.path) + " until a save works.");
      return;
    }
    warning += " Nor can rounds wait in " + display(spare_.path) + ": " + error->cause + '.';
  }
  warn_once(
      Trouble::kept_in_memory,
      warning + " Your rounds are kept in memory, and printed if you leave before a save works.");
}

void Saver::warn_once(Trouble trouble, const std::string& warning) {
  const bool is_new = troubles_.insert(trouble).second;
  if (is_new) warn_(warning);
}

}  // namespace number_guesser
