#include "io/files.hpp"

#include <cerrno>

namespace number_guesser {

InputFile::InputFile(const std::filesystem::path& path)
    : file_(terminal::open_to_read(path, error_)) {}

InputFile::~InputFile() {
  if (file_ != nullptr) std::fclose(file_);
}

InputFile::int_type InputFile::underflow() {
  if (error_) return traits_type::eof();
  errno = EIO;  // For a library that does not name the cause.
  const std::size_t size = std::fread(block_.data(), 1, block_.size(), file_);
  if (std::ferror(file_) != 0) error_ = {errno, std::generic_category()};
  setg(block_.data(), block_.data(), block_.data() + size);
  return size == 0 ? traits_type::eof() : traits_type::to_int_type(block_.front());
}

std::error_code terminal::LockWait::repeat(const std::function<std::error_code()>& attempt) const {
  std::error_code error = attempt();
  while (error == locked && std::chrono::steady_clock::now() < deadline_) {
    sleep_briefly();
    error = attempt();
  }
  return error;
}

}  // namespace number_guesser
