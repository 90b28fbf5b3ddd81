#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "io/files.hpp"

namespace number_guesser::terminal {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Makes a call to `read` or `write`, and makes it again if a signal interrupts it.
Transfer despite_signals(const auto& call) {
  while (true) {
    const ssize_t count = call();
    if (count >= 0) return {static_cast<std::size_t>(count)};
    if (errno != EINTR) return {0, last_error()};
  }
}

int open_with(const std::filesystem::path& path, int flags) {
  return open(path.c_str(), flags, 0666);
}

int open_descriptor(const std::filesystem::path& path, Access access) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  // A blocking open could wait 45 seconds for a lease, but a pipe has to wait for its writer.
  if (access != Access::append)
    return open_with(path, is_regular_file(status) ? O_RDONLY | O_NONBLOCK : O_RDONLY);

  // Opened only to write, and without blocking, a named pipe that nobody reads fails at once.
  const int flags = (is_fifo(status) ? O_WRONLY : O_RDWR) | O_APPEND | O_NONBLOCK;
  // In a sticky folder, Linux may refuse O_CREAT for a file that exists and is another user's.
  const int descriptor = open_with(path, flags);
  return descriptor < 0 && errno == ENOENT ? open_with(path, flags | O_CREAT) : descriptor;
}

/// EWOULDBLOCK is for a lease, such as a Samba server holds. EBUSY is for a file on an SMB mount
/// that another program has open.
std::error_code error_of_open() {
  const bool may_pass = errno == EWOULDBLOCK || errno == EBUSY || errno == EINTR;
  return may_pass ? std::make_error_code(locked) : last_error();
}

int set_lock(int descriptor, struct flock place) {
#ifdef F_OFD_SETLK
  // This kind outlasts `finish_appending`. The older kind goes when any of a file's descriptors is
  // closed. Each keeps the other out.
  const int result = fcntl(descriptor, F_OFD_SETLK, &place);
  if (result == 0 || errno != EINVAL) return result;
#endif
  return fcntl(descriptor, F_SETLK, &place);
}

/// Append mode alone is not safe on a network drive.
bool take_lock(int descriptor, Access access) {
  struct flock place {};
  place.l_type = access == Access::append ? F_WRLCK : F_RDLCK;
  place.l_whence = SEEK_SET;
  place.l_start = far_byte;
  place.l_len = 1;
  // Any other error means that the file system has no locks.
  return set_lock(descriptor, place) == 0 || (errno != EACCES && errno != EAGAIN && errno != EINTR);
}

/// Whoever had the lock before us may have removed the file, or put another in its place.
bool is_still_at(const std::filesystem::path& path, int descriptor) {
  struct stat ours {};
  struct stat there {};
  if (fstat(descriptor, &ours) != 0 || !S_ISREG(ours.st_mode)) return true;
  return stat(path.c_str(), &there) == 0 && ours.st_dev == there.st_dev &&
         ours.st_ino == there.st_ino;
}

class PosixFile final : public File {
 public:
  PosixFile(std::filesystem::path path, int descriptor)
      : path_(std::move(path)), descriptor_(descriptor) {}

  ~PosixFile() override {
    if (appender_ >= 0) close(appender_);
    if (descriptor_ >= 0) close(descriptor_);
  }

  /// Only closing tells whether the writes have worked, and we may then have to take them back.
  /// So they get a descriptor of their own.
  std::error_code prepare_to_append() {
    appender_ = descriptor_;
    descriptor_ = dup(appender_);
    return descriptor_ < 0 ? last_error() : std::error_code();
  }

  std::optional<std::uintmax_t> size() const override {
    struct stat status {};
    if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return static_cast<std::uintmax_t>(status.st_size);
  }

  std::error_code go_to(std::uintmax_t offset) override {
    if (lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0) return last_error();
    return {};
  }

  Transfer read(std::span<char> block) override {
    return despite_signals([&] { return ::read(descriptor_, block.data(), block.size()); });
  }

  Transfer append(std::string_view text) override {
    return despite_signals([&] { return write(appender_, text.data(), text.size()); });
  }

  std::error_code write_through() override {
    // EINVAL is for a file that has no disk to write to.
    return fsync(appender_) != 0 && errno != EINVAL ? last_error() : std::error_code();
  }

  std::error_code finish_appending() override {
    return close(std::exchange(appender_, -1)) != 0 ? last_error() : std::error_code();
  }

  std::error_code cut_to(std::uintmax_t size) override {
    if (ftruncate(descriptor_, static_cast<off_t>(size)) != 0) return last_error();
    return {};
  }

  std::error_code discard() override {
    const std::error_code error = cut_to(0);
    return unlink(path_.c_str()) == 0 ? std::error_code() : error;
  }

 private:
  std::filesystem::path path_;
  int descriptor_;
  int appender_ = -1;
};

}  // namespace

Opened try_to_open(const std::filesystem::path& path, Access access) {
  const int descriptor = open_descriptor(path, access);
  if (descriptor < 0) return {nullptr, error_of_open()};
  auto file = std::make_unique<PosixFile>(path, descriptor);
  if (access == Access::read) return {std::move(file)};
  if (!take_lock(descriptor, access) || !is_still_at(path, descriptor))
    return {nullptr, std::make_error_code(locked)};
  if (access == Access::append)
    if (const std::error_code error = file->prepare_to_append()) return {nullptr, error};
  return {std::move(file)};
}

std::string system_message(std::error_code error) { return error.message(); }

}  // namespace number_guesser::terminal
