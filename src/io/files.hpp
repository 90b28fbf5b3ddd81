// Finding, reading and appending to files, with files_posix.cpp or files_windows.cpp.
#pragma once

#include <array>
#include <cerrno>
#include <cstdio>
#include <functional>

#include "number_guesser/terminal.hpp"

namespace number_guesser::terminal {

/// The error for a file that another program keeps to itself, by a lock or in any other way.
inline constexpr std::errc locked = std::errc::timed_out;

void sleep_briefly();

/// One wait of two seconds at most, however many steps share it.
class LockWait {
 public:
  /// Repeats `attempt` for as long as it gives `locked` and there is time left.
  [[nodiscard]] std::error_code repeat(const std::function<std::error_code()>& attempt) const {
    std::error_code error = attempt();
    while (error == locked && std::chrono::steady_clock::now() < deadline_) {
      sleep_briefly();
      error = attempt();
    }
    return error;
  }

 private:
  std::chrono::steady_clock::time_point deadline_ =
      std::chrono::steady_clock::now() + std::chrono::seconds(2);
};

/// Sets `stream`, unless it fails. Only a pipe makes it wait.
[[nodiscard]] std::error_code open_to_read(const std::filesystem::path& file, std::FILE*& stream);

/// A file to read that reports its errors. Under libc++, std::ifstream takes one for the end.
class InputFile : private std::streambuf {
 public:
  InputFile(const std::filesystem::path& path, const LockWait& wait) {
    error_ = wait.repeat([&] { return open_to_read(path, file_); });
  }
  ~InputFile() override {
    if (file_ != nullptr) std::fclose(file_);
  }

  std::istream& stream() { return stream_; }

  /// Why the file could not be opened or read to its end.
  std::error_code error() const { return error_; }

 private:
  /// The stream calls this for more bytes.
  int_type underflow() override {
    if (error_) return traits_type::eof();
    errno = EIO;  // For a library that does not name the cause.
    const std::size_t size = std::fread(block_.data(), 1, block_.size(), file_);
    if (std::ferror(file_) != 0) error_ = {errno, std::generic_category()};
    setg(block_.data(), block_.data(), block_.data() + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(block_.front());
  }

  std::error_code error_;
  std::FILE* file_ = nullptr;
  std::array<char, 16'384> block_{};
  std::istream stream_{this};
};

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

struct FileEnd {
  std::uintmax_t size = 0;
  char last_byte = '\n';  ///< An empty file counts as ending in a line end.
};

/// Locks the file, then adds all of the text or none. Gives `locked` at once if someone else has
/// it; where the file system has no locks, it appends without.
[[nodiscard]] std::error_code try_append(const std::filesystem::path& file,
                                         const std::function<std::string(FileEnd)>& text_after);

}  // namespace number_guesser::terminal
