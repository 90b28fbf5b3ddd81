#include "history/saver.hpp"

#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "history/spare.hpp"
#include "io/signals.hpp"
#include "io/wording.hpp"

namespace number_guesser {

Saver::Saver(const HistoryFiles& files, Warn warn)
    : history_{files.history}, spare_{files.spare}, warn_(std::move(warn)) {}

void Saver::save(const SavedRound& round) {
  in_memory_.push_back(round);
  store();
}

void Saver::close() {
  const bool ours_may_wait =
      troubles_.contains(Trouble::kept_in_spare) && has_waiting_rows(spare_.path);
  if ((ours_may_wait || !in_memory_.empty()) && !has_given_up_) store();
  if (in_memory_.empty()) return;

  // With a header of their own, the rows are right below any order of columns.
  std::string text = count_of(rounds_in_memory(), "round", "rounds") +
                     " could not be saved. Paste these lines at the end of a history:\n" +
                     std::string(history_header) + '\n';
  for (const SavedRound& round : in_memory_) text += write_row(round, our_order, ',');
  text.pop_back();  // A warning gets its last line end when it is shown.
  warn_(text);
}

void Saver::store() {
  const std::optional<HistoryError> error = save_to_history();
  if (!error) return;
  if (!in_memory_.empty()) keep_waiting(*error);
  has_given_up_ = terminal::is_ending();  // After Ctrl-C, do not wait for a lock again.
}

/// Every game takes the history's lock before the spare file's, so no two wait for each other.
std::optional<HistoryError> Saver::save_to_history() {
  Addition addition(history_);
  terminal::Opened spare;
  std::optional<std::string> why_not_moved;
  // Rounds that could not be taken out of the spare file must not be moved in a second time.
  if (!addition.has_failed() && has_waiting_rows(spare_.path) &&
      !troubles_.contains(Trouble::cannot_empty_spare)) {
    spare = terminal::open_file(spare_.path, terminal::Access::append);
    why_not_moved = spare.file ? copy_waiting_rows(*spare.file, addition) : cause_of(spare.error);
  }
  const bool is_moving = spare.file && !why_not_moved;
  addition.add(in_memory_);
  if (is_moving) addition.write_through();
  if (auto error = addition.finish()) return error;

  in_memory_.clear();
  const std::error_code not_emptied = is_moving ? spare.file->discard() : std::error_code();
  spare.file.reset();
  if (not_emptied)
    warn_once(Trouble::cannot_empty_spare,
              cannot("empty", spare_.path, cause_of(not_emptied)).what() +
                  std::string(" Its rounds are in the history now, so delete it."));
  if (why_not_moved)
    warn_once(Trouble::cannot_move_in,
              cannot("move the waiting rounds out of", spare_.path, *why_not_moved).what());
  return std::nullopt;
}

void Saver::keep_waiting(const HistoryError& why) {
  std::string warning = why.what();
  if (!spare_.path.empty()) {
    const std::optional<HistoryError> error = append_rounds(spare_, in_memory_);
    if (!error) {
      in_memory_.clear();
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
