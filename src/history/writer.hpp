// Adds rows to a history file, in whatever shape a spreadsheet has left it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "history/file_stamp.hpp"
#include "history/reader.hpp"

namespace number_guesser {

/// What a new row has to fit.
struct FileShape {
  Headers headers = {};
  bool is_history = false;  ///< False until the file has a header or a round.
  std::string fault = {};   ///< Why no row may be added, if none may.
};

/// A file to save to. Learning its shape means reading all of it, so that is done again only if
/// someone else has changed it.
struct Destination {
  std::filesystem::path path;
  FileShape shape = {};
  std::optional<FileStamp> stamp_of_shape = {};  ///< `shape` holds while the file has this stamp.
};

/// One save, under one lock: all of its rows go into the file, or none, unless `has_left_rows`.
class Addition {
 public:
  /// Locks the file, and learns its shape.
  explicit Addition(Destination& destination);
  Addition(const Addition&) = delete;
  Addition& operator=(const Addition&) = delete;

  /// If an exception has kept `finish` from being called, the rows are taken back.
  ~Addition();

  /// Once this is true, there is no use in adding more. `finish` tells the cause.
  bool has_failed() const { return error_.has_value(); }

  void add(std::span<const SavedRound> rounds);

  /// For a row that cannot be read, and must not be lost.
  void add_as_it_stands(std::string_view record);

  /// Removes all that has been added so far, if it can.
  void take_back();

  /// Keeps `take_back` from removing rows that may have no other copy.
  void leave_rows() { has_left_rows_ = true; }

  /// Whether the file may still have rows that were to be taken back, by `finish` or before it.
  bool has_left_rows() const { return has_left_rows_; }

  /// Ends the adding, and waits until the rows are on the disk. Unless that fails, `finish` will
  /// not. Only a move calls it, because a move goes on to delete the rows' only other copy, and a
  /// power cut must not take both. An ordinary save deletes nothing, and if each one waited for the
  /// disk under the lock, other games would not get their turn.
  void write_through();

  /// Lets go of the file. Unless it gives an error, the file has the rows.
  [[nodiscard]] std::optional<HistoryError> finish();

 private:
  void learn_shape();
  void learn_lead_in();
  void add_line(std::string_view line);
  void write_pending();
  bool cut_off_our_rows();
  void fail_on(std::error_code error);

  Destination* destination_;
  std::unique_ptr<os::File> file_;
  std::optional<HistoryError> error_;
  std::uintmax_t size_before_ = 0;
  std::string lead_in_;  ///< Before the first row: a missing line end, and a new file's header.
  std::string pending_;  ///< Added, but not yet written.
  std::uintmax_t written_ = 0;
  bool has_left_rows_ = false;
};

}  // namespace number_guesser
