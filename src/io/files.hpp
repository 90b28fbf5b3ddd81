// Finding, reading and appending to files. What differs between systems is in files_posix.cpp and
// files_windows.cpp.
#pragma once

#include <array>
#include <cstdio>
#include <functional>

#include "number_guesser/terminal.hpp"

namespace number_guesser {

/// A file to read that reports its errors. Under libc++, std::ifstream takes one for the file's
/// end.
class InputFile : private std::streambuf {
 public:
  explicit InputFile(const std::filesystem::path& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  std::istream& stream() { return stream_; }

  /// Why the file could not be opened or read to its end.
  std::error_code error() const { return error_; }

 private:
  /// The stream calls this for more bytes.
  int_type underflow() override;

  std::error_code error_;
  std::FILE* file_;
  std::array<char, 16'384> block_{};
  std::istream stream_{this};
};

namespace terminal {

/// The error for a file that another program keeps to itself, by a lock or in any other way.
inline constexpr std::errc locked = std::errc::timed_out;

/// One wait of two seconds at most, however many steps share it.
class LockWait {
 public:
  /// Repeats `attempt` for as long as it gives `locked` and there is time left.
  [[nodiscard]] std::error_code repeat(const std::function<std::error_code()>& attempt) const;

 private:
  std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + std::chrono::seconds(2);
};

void sleep_briefly();

/// The system's own words for an error, as UTF-8.
[[nodiscard]] std::string system_message(std::error_code error);

inline std::filesystem::path path_from(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

/// The folder that an environment variable names; empty unless it is absolute.
inline std::filesystem::path folder_in(const char* variable) {
  const std::filesystem::path folder = path_from(environment(variable));
  return folder.is_absolute() ? folder : "";
}

/// Empty if there is none.
[[nodiscard]] std::filesystem::path home_folder();

/// Null, with the cause in `error`, if it fails. Only a pipe makes it wait.
[[nodiscard]] std::FILE* open_to_read(const std::filesystem::path& file, std::error_code& error);

struct FileEnd {
  std::uintmax_t size = 0;
  char last_byte = '\n';  ///< An empty file counts as ending in a line end.
};

/// Locks the file, then adds all of the text or none. Gives `locked` at once if someone else has
/// it; where the file system has no locks, it appends without.
[[nodiscard]] std::error_code try_append(const std::filesystem::path& file,
                                         const std::function<std::string(FileEnd)>& text_after);

}  // namespace terminal
}  // namespace number_guesser
