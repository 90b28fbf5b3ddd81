// Finding, reading and appending to files. What differs between systems is in files_posix.cpp and
// files_windows.cpp.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <istream>
#include <memory>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>

namespace number_guesser::terminal {

/// The error for a file that another program keeps to itself, by a lock or in any other way.
/// Opening, reading and writing have no other use for this code, so it can mean nothing else.
inline constexpr std::errc locked = std::errc::no_lock_available;

/// Two seconds of waiting for locks, however many steps share them. Only waiting uses them up, so
/// reading a long file or a slow disk takes nothing away.
class LockWait {
 public:
  /// Repeats `attempt` for as long as it gives `locked` and there is time left.
  [[nodiscard]] std::error_code repeat(const std::function<std::error_code()>& attempt);

 private:
  std::chrono::steady_clock::duration time_left_ = std::chrono::seconds(2);
};

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

/// Closes its file when it goes.
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

/// The file, or why it cannot be opened. Only a pipe makes this wait.
[[nodiscard]] std::variant<OpenFile, std::error_code> open_to_read(
    const std::filesystem::path& file);

/// A file to read that reports its errors. libc++'s std::ifstream would not do, because it treats
/// a failed read as the end of the file.
class InputFile : private std::streambuf {
 public:
  InputFile(const std::filesystem::path& path, LockWait& wait);

  std::istream& stream() { return stream_; }

  /// Goes back to the first byte, which a pipe cannot do.
  void rewind();

  /// Why the file could not be opened or read to its end.
  std::error_code error() const { return error_; }

 private:
  /// The stream calls this for more bytes.
  int_type underflow() override;

  std::error_code error_;
  OpenFile file_;
  std::array<char, 16'384> block_{};
  std::istream stream_{this};
};

/// The system's own words for an error, as UTF-8.
[[nodiscard]] std::string system_message(std::error_code error);

[[nodiscard]] std::filesystem::path path_from(std::string_view utf8);

/// The folder that an environment variable names; empty unless it is absolute.
[[nodiscard]] std::filesystem::path folder_in(const char* variable);

/// Empty if there is none.
[[nodiscard]] std::filesystem::path home_folder();

/// Where this user's programs keep their data; empty if there is no such place.
[[nodiscard]] std::filesystem::path data_folder();

struct FileEnd {
  std::uintmax_t size = 0;
  char last_byte = '\n';  ///< An empty file counts as ending in a line end.
};

/// Gives the text to add, once the file is locked. It may be empty.
using TextAfter = std::function<std::string(FileEnd)>;

/// Locks the file, then adds all of the text or none; where the file system has no locks, it
/// appends without. Gives `locked` at once if someone else has the lock.
[[nodiscard]] std::error_code try_append(const std::filesystem::path& file,
                                         const TextAfter& text_after);

}  // namespace number_guesser::terminal
