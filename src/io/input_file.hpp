// A file to read that reports its errors. Under libc++, std::ifstream takes one for the file's end.
#pragma once

#include <array>
#include <cstdio>
#include <filesystem>
#include <istream>

namespace number_guesser {

class InputFile : private std::streambuf {
 public:
  explicit InputFile(const std::filesystem::path& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  std::istream& stream() { return stream_; }

  /// For reading without the stream. Empty at the end, and valid until the next call.
  std::string_view next_block();

  /// Why the file could not be opened or read to its end.
  std::error_code error() const { return error_; }

 private:
  /// The stream calls this for more bytes.
  int_type underflow() override;

  std::FILE* file_;
  std::error_code error_;
  std::array<char, 16'384> block_{};
  std::istream stream_{this};
};

}  // namespace number_guesser
