#include "os/files.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <system_error>
#include <thread>

namespace number_guesser::os {

std::error_code retry_while_locked(const std::function<std::error_code()>& attempt) {
  std::error_code error = attempt();
  // Counted from here, so that a disk that was slow to wake takes nothing away.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  while (error == locked && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    error = attempt();
  }
  return error;
}

Opened open_file(const std::filesystem::path& path, Access access) {
  Opened opened;
  opened.error = retry_while_locked([&] {
    opened = try_to_open(path, access);
    return opened.error;
  });
  return opened;
}

void FileStream::rewind() {
  if (!error_) error_ = file_->go_to(0);
  setg(nullptr, nullptr, nullptr);  // Drops what is left of the last block.
  stream_.clear();
}

FileStream::int_type FileStream::underflow() {
  if (error_) return traits_type::eof();
  const Transfer read = file_->read(block_);
  error_ = read.error;
  setg(block_.data(), block_.data(), block_.data() + read.bytes);
  return read.bytes == 0 ? traits_type::eof() : traits_type::to_int_type(block_.front());
}

}  // namespace number_guesser::os
