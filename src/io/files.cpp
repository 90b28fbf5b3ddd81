#include "io/files.hpp"

#include <cerrno>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>
#include <variant>

#include "io/environment.hpp"

namespace number_guesser::terminal {

std::error_code LockWait::repeat(const std::function<std::error_code()>& attempt) {
  using Clock = std::chrono::steady_clock;
  std::error_code error = attempt();
  while (error == locked && time_left_ > Clock::duration::zero()) {
    const Clock::time_point start = Clock::now();
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    error = attempt();
    time_left_ -= Clock::now() - start;
  }
  return error;
}

InputFile::InputFile(const std::filesystem::path& path, LockWait& wait) {
  error_ = wait.repeat([&] {
    std::variant<OpenFile, std::error_code> opened = open_to_read(path);
    if (std::holds_alternative<std::error_code>(opened)) return std::get<std::error_code>(opened);
    file_ = std::move(std::get<OpenFile>(opened));
    return std::error_code();
  });
}

void InputFile::rewind() {
  if (!error_ && std::fseek(file_.get(), 0, SEEK_SET) != 0)
    error_ = {errno, std::generic_category()};
  setg(nullptr, nullptr, nullptr);  // Drops what is left of the last block.
  stream_.clear();
}

InputFile::int_type InputFile::underflow() {
  if (error_) return traits_type::eof();
  errno = EIO;  // For a library that does not name the cause.
  const std::size_t size = std::fread(block_.data(), 1, block_.size(), file_.get());
  if (std::ferror(file_.get()) != 0) error_ = {errno, std::generic_category()};
  setg(block_.data(), block_.data(), block_.data() + size);
  return size == 0 ? traits_type::eof() : traits_type::to_int_type(block_.front());
}

std::filesystem::path path_from(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::filesystem::path folder_in(const char* variable) {
  const std::filesystem::path folder = path_from(environment(variable));
  return folder.is_absolute() ? folder : "";
}

}  // namespace number_guesser::terminal
