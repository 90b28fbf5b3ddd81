#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>
#include <variant>

#include "io/files.hpp"

namespace number_guesser::terminal {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Opening without blocking fails this way while someone, such as a Samba server, holds a lease.
std::error_code error_of_open() {
  return errno == EWOULDBLOCK ? std::make_error_code(locked) : last_error();
}

/// Append mode alone is not safe on a network drive. Closing the file releases the lock.
std::error_code lock(int descriptor) {
  struct flock whole_file {};
  whole_file.l_type = F_WRLCK;
  whole_file.l_whence = SEEK_SET;
  // Any other error means that the file system has no locks.
  if (fcntl(descriptor, F_SETLK, &whole_file) != 0 && (errno == EACCES || errno == EAGAIN))
    return std::make_error_code(locked);
  return {};
}

off_t size_of(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

std::error_code write_at_end(int descriptor, const TextAfter& text_after) {
  const off_t size = size_of(descriptor);
  FileEnd end{static_cast<std::uintmax_t>(size)};
  if (size > 0 && pread(descriptor, &end.last_byte, 1, size - 1) < 0) return last_error();

  const std::string text = text_after(end);
  std::size_t written = 0;
  while (written < text.size()) {
    const ssize_t count = write(descriptor, &text[written], text.size() - written);
    if (count < 0) break;
    written += static_cast<std::size_t>(count);
  }
  if (written == text.size()) return {};

  // Half a row can look like a whole one, so it is taken back, unless another writer has followed.
  const std::error_code error = last_error();
  const bool ends_with_ours =
      written > 0 && size_of(descriptor) == size + static_cast<off_t>(written);
  return ends_with_ours && ftruncate(descriptor, size) != 0 ? last_error() : error;
}

}  // namespace

std::filesystem::path home_folder() { return folder_in("HOME"); }

std::filesystem::path data_folder() {
  const std::filesystem::path home = home_folder();
#ifdef __APPLE__
  return home.empty() ? home : home / "Library/Application Support";
#else
  std::filesystem::path chosen = folder_in("XDG_DATA_HOME");
  if (!chosen.empty()) return chosen;
  return home.empty() ? home : home / ".local/share";
#endif
}

std::string system_message(std::error_code error) { return error.message(); }

std::variant<OpenFile, std::error_code> open_to_read(const std::filesystem::path& file) {
  // A blocking open could wait 45 seconds for a lease, but a pipe has to wait for its writer.
  std::error_code ignored;
  const bool may_wait = !std::filesystem::is_regular_file(file, ignored);
  const int descriptor = open(file.c_str(), may_wait ? O_RDONLY : O_RDONLY | O_NONBLOCK);
  if (descriptor < 0) return error_of_open();

  OpenFile opened(fdopen(descriptor, "rb"));
  if (opened) return opened;
  const std::error_code error = last_error();
  close(descriptor);
  return error;
}

std::error_code try_append(const std::filesystem::path& file, const TextAfter& text_after) {
  // Opened only to write, and without blocking, a named pipe that nobody reads fails at once.
  std::error_code error;
  const int access = std::filesystem::is_fifo(file, error) ? O_WRONLY : O_RDWR;
  const int descriptor = open(file.c_str(), access | O_APPEND | O_CREAT | O_NONBLOCK, 0666);
  if (descriptor < 0) return error_of_open();
  error = lock(descriptor);
  if (!error) error = write_at_end(descriptor, text_after);
  if (close(descriptor) != 0 && !error) error = last_error();
  return error;
}

}  // namespace number_guesser::terminal
