// Reading files, and adding to them under a lock. What differs between systems is in
// files_posix.cpp and files_windows.cpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <span>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>

namespace number_guesser::os {

/// The error for a file that another program keeps to itself, by a lock or in any other way.
/// Opening, reading and writing have no other use for this code, so it can mean nothing else.
inline constexpr std::errc locked = std::errc::no_lock_available;

/// On Windows and on an SMB mount a lock keeps readers out, so games lock one byte that lies far
/// beyond the end. A lock on the whole file covers that byte too.
inline constexpr std::int64_t far_byte = std::int64_t{INT32_MAX} << 32;

/// Where the file system has no locks, a file is used without one.
enum class Access {
  read,
  read_locked,  ///< Others may read meanwhile, but no game may write.
  append,       ///< Reads too, under a lock of its own. It creates a file that is missing.
};

/// What one read or write has done.
struct Transfer {
  std::size_t bytes = 0;
  std::error_code error = {};
};

/// A file's length, unless there is an error.
struct Size {
  std::uintmax_t bytes = 0;
  std::error_code error = {};
};

/// A pipe or a device has no length, and can be read only once.
enum class FileKind { regular, pipe_or_device };

/// An open file. Its destructor closes it and lets go of its lock.
class File {
 public:
  File() = default;
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  virtual ~File() = default;

  /// It cannot fail, because a file whose kind is unknown is not opened.
  [[nodiscard]] virtual FileKind kind() const = 0;

  /// No bytes for a pipe or a device.
  [[nodiscard]] virtual Size size() const = 0;

  /// Sets where the next `read` starts.
  [[nodiscard]] virtual std::error_code go_to(std::uintmax_t offset) = 0;

  /// It reads no bytes at the end of the file.
  [[nodiscard]] virtual Transfer read(std::span<char> block) = 0;

  /// It may take only the start of `text`.
  [[nodiscard]] virtual Transfer append(std::string_view text) = 0;

  /// Waits until what was appended is on the disk, where the file system can see to that. It is
  /// slow.
  [[nodiscard]] virtual std::error_code write_through() = 0;

  /// On a network drive or over a quota, a failed write may show only now. `cut_to` still works,
  /// and a second call does nothing.
  [[nodiscard]] virtual std::error_code finish_appending() = 0;

  [[nodiscard]] virtual std::error_code cut_to(std::uintmax_t size) = 0;

  /// Empties the file, and removes it if it can. After that, only `size` may be called.
  [[nodiscard]] virtual std::error_code discard() = 0;
};

/// A file, or else why it could not be opened.
struct Opened {
  std::unique_ptr<File> file;
  std::error_code error = {};
};

/// Gives `locked` at once if someone else has the file. Only reading a pipe makes it wait.
[[nodiscard]] Opened try_to_open(const std::filesystem::path& path, Access access);

/// Repeats `attempt` while it gives `locked`, for two seconds. To wait for longer would freeze the
/// game while a spreadsheet is open.
[[nodiscard]] std::error_code retry_while_locked(const std::function<std::error_code()>& attempt);

/// As `try_to_open`, but it waits for a lock.
[[nodiscard]] Opened open_file(const std::filesystem::path& path, Access access);

/// A file as a stream that reports its errors. libc++'s std::ifstream would not do, because it
/// treats a failed read as the end of the file.
class FileStream : private std::streambuf {
 public:
  explicit FileStream(File& file) : file_(&file) {}

  std::istream& stream() { return stream_; }

  /// Goes back to the first byte, which a pipe cannot do.
  void rewind();

  /// Why the file could not be read to its end.
  std::error_code error() const { return error_; }

 private:
  /// The stream calls this for more bytes.
  int_type underflow() override;

  File* file_;
  std::error_code error_;
  std::array<char, 16'384> block_{};
  std::istream stream_{this};
};

/// The system's own words for an error, as UTF-8.
[[nodiscard]] std::string system_message(std::error_code error);

}  // namespace number_guesser::os
