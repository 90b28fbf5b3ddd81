#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "os/files.hpp"

namespace number_guesser::os {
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

/// `mode` is 0 for a file that is missing.
int flags_for(mode_t mode, Access access) {
  // A blocking open could wait 45 seconds for a lease, but a pipe has to wait for its writer.
  if (access != Access::append) return S_ISREG(mode) ? O_RDONLY | O_NONBLOCK : O_RDONLY;
  // Opened only to write, and without blocking, a named pipe that nobody reads fails at once.
  return (S_ISFIFO(mode) ? O_WRONLY : O_RDWR) | O_APPEND | O_NONBLOCK;
}

/// EWOULDBLOCK is for a lease, such as a Samba server holds. EBUSY is for a file on an SMB mount
/// that another program has open.
std::error_code error_of_open() {
  const bool may_pass = errno == EWOULDBLOCK || errno == EBUSY || errno == EINTR;
  return may_pass ? std::make_error_code(locked) : last_error();
}

/// A lock is `refused` while someone else has it, and `unsupported` after any other error.
enum class Lock { taken, refused, unsupported };

Lock set_lock(int descriptor, int kind, struct flock place) {
  if (fcntl(descriptor, kind, &place) == 0) return Lock::taken;
  const bool may_pass = errno == EACCES || errno == EAGAIN || errno == EINTR;
  return may_pass ? Lock::refused : Lock::unsupported;
}

/// Append mode alone is not safe on a network drive.
Lock take_lock(int descriptor, Access access) {
  struct flock place {};
  place.l_type = access == Access::append ? F_WRLCK : F_RDLCK;
  place.l_whence = SEEK_SET;
  place.l_start = far_byte;
  place.l_len = 1;
#ifdef F_OFD_SETLK
  // This kind outlasts `finish_appending`. The older kind goes when any of a file's descriptors is
  // closed, but old kernels and some of a Mac's network drives have no other. Each keeps the other
  // out.
  const Lock lock = set_lock(descriptor, F_OFD_SETLK, place);
  if (lock != Lock::unsupported) return lock;
#endif
  return set_lock(descriptor, F_SETLK, place);
}

/// Both are asked by descriptor, because on some FUSE mounts a path gives another inode. A network
/// drive refuses to answer for a file that has been removed.
bool are_surely_one_file(int first, int second) {
  struct stat ours {};
  struct stat there {};
  if (fstat(first, &ours) != 0 || fstat(second, &there) != 0) return false;
  return ours.st_dev == there.st_dev && ours.st_ino == there.st_ino;
}

std::error_code sync_to_disk(int descriptor) {
#ifdef F_FULLFSYNC
  // A Mac's fsync leaves the data in the drive's own cache.
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return {};
#endif
  if (fsync(descriptor) == 0) return {};
  // File systems have many ways to say that they cannot sync. The data has been written even so.
  // EROFS is not one of them: ext4 gives it after a fault has stopped it, with nothing written.
  for (const int cannot_sync : {EINVAL, ENOTSUP, EOPNOTSUPP, ENOSYS})
    if (errno == cannot_sync) return {};
  return last_error();
}

/// A new file's name is kept in its folder. Some network drives refuse to sync a folder with the
/// code of a real fault, so no error is reported.
void sync_folder_of(const std::filesystem::path& file) {
  std::error_code ignored;
  const int folder = open_with(std::filesystem::canonical(file, ignored).parent_path(), O_RDONLY);
  if (folder < 0) return;
  sync_to_disk(folder);
  close(folder);
}

class PosixFile final : public File {
 public:
  PosixFile(std::filesystem::path path, int descriptor)
      : path_(std::move(path)), descriptor_(descriptor) {}

  ~PosixFile() override {
    if (second_ >= 0) close(second_);
    if (descriptor_ >= 0) close(descriptor_);
  }

  std::error_code learn_kind() {
    struct stat status {};
    if (fstat(descriptor_, &status) != 0) return last_error();
    kind_ = S_ISREG(status.st_mode) ? FileKind::regular : FileKind::pipe_or_device;
    return {};
  }

  /// Whoever had the lock before us may have removed the file, or put another in its place. Opening
  /// its path again shows that.
  std::error_code open_again(int flags) {
    second_ = open_with(path_, flags);
    if (second_ < 0 && errno != ENOENT) return error_of_open();
    if (second_ < 0 || (kind_ == FileKind::regular && !are_surely_one_file(descriptor_, second_)))
      return std::make_error_code(locked);
    return {};
  }

  FileKind kind() const override { return kind_; }

  Size size() const override {
    if (kind_ == FileKind::pipe_or_device) return {};
    struct stat status {};
    if (fstat(descriptor_, &status) != 0) return {.error = last_error()};
    return {.bytes = static_cast<std::uintmax_t>(status.st_size)};
  }

  std::error_code go_to(std::uintmax_t offset) override {
    if (lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) < 0) return last_error();
    return {};
  }

  Transfer read(std::span<char> block) override {
    return despite_signals([&] { return ::read(descriptor_, block.data(), block.size()); });
  }

  Transfer append(std::string_view text) override {
    // O_APPEND finds the end anyway, but a Mac holds a limit on the file's size against the offset.
    lseek(second_, 0, SEEK_END);
    return despite_signals([&] { return write(second_, text.data(), text.size()); });
  }

  std::error_code write_through() override {
    const std::error_code error = sync_to_disk(second_);
    if (!error) sync_folder_of(path_);
    return error;
  }

  std::error_code finish_appending() override {
    if (second_ < 0) return {};
    return close(std::exchange(second_, -1)) != 0 ? last_error() : std::error_code();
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
  FileKind kind_ = FileKind::regular;
  /// Writes go through this one, because only closing it tells whether they have worked, and we may
  /// then have to take them back. A `dup` would not do: on a Mac only its last close tells.
  int second_ = -1;
};

}  // namespace

Opened try_to_open(const std::filesystem::path& path, Access access) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 && errno != ENOENT) return {nullptr, error_of_open()};
  const int flags = flags_for(status.st_mode, access);
  int descriptor = open_with(path, flags);
  // In a sticky folder, Linux may refuse O_CREAT for a file that exists and is another user's.
  if (descriptor < 0 && errno == ENOENT && access == Access::append)
    descriptor = open_with(path, flags | O_CREAT);
  if (descriptor < 0) return {nullptr, error_of_open()};
  auto file = std::make_unique<PosixFile>(path, descriptor);
  if (const std::error_code error = file->learn_kind()) return {nullptr, error};
  if (access == Access::read) return {std::move(file)};
  if (take_lock(descriptor, access) == Lock::refused)
    return {nullptr, std::make_error_code(locked)};
  if (const std::error_code error = file->open_again(flags)) return {nullptr, error};
  return {std::move(file)};
}

std::string system_message(std::error_code error) { return error.message(); }

}  // namespace number_guesser::os
