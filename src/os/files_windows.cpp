#include <windows.h>

#include <array>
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

/// A spreadsheet keeps an open file to itself by not sharing it, or by locking its bytes.
std::error_code last_error() {
  const DWORD code = GetLastError();
  if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION)
    return std::make_error_code(locked);
  return {static_cast<int>(code), std::system_category()};
}

/// Windows names a place in a file with this struct.
OVERLAPPED at_offset(std::uintmax_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

std::error_code error_unless(BOOL worked) { return worked != 0 ? std::error_code() : last_error(); }

/// With the file to ourselves, we can be sure that no game adds a row just before it goes.
void remove_if_empty(const std::filesystem::path& path) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ | DELETE, 0, nullptr, OPEN_EXISTING,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return;
  LARGE_INTEGER size{};
  FILE_DISPOSITION_INFO removal{TRUE};
  if (GetFileSizeEx(file, &size) != 0 && size.QuadPart == 0)
    SetFileInformationByHandle(file, FileDispositionInfo, &removal, sizeof removal);
  CloseHandle(file);
}

class WindowsFile final : public File {
 public:
  WindowsFile(std::filesystem::path path, HANDLE handle)
      : path_(std::move(path)), handle_(handle) {}

  ~WindowsFile() override {
    OVERLAPPED place = at_offset(far_byte);
    if (has_lock_) UnlockFileEx(handle_, 0, 1, 0, &place);  // Closing may take its time over that.
    CloseHandle(handle_);
    if (is_discarded_) remove_if_empty(path_);
  }

  std::error_code learn_kind() {
    const DWORD type = GetFileType(handle_);
    if (type == FILE_TYPE_UNKNOWN && GetLastError() != NO_ERROR) return last_error();
    kind_ = type == FILE_TYPE_DISK ? FileKind::regular : FileKind::pipe_or_device;
    return {};
  }

  /// False if someone else has the lock. Any other error means that the file system has no locks.
  bool take_lock(Access access) {
    OVERLAPPED place = at_offset(far_byte);
    const DWORD kind = access == Access::append ? LOCKFILE_EXCLUSIVE_LOCK : 0;
    has_lock_ = LockFileEx(handle_, kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != 0;
    return has_lock_ || last_error() != locked;
  }

  FileKind kind() const override { return kind_; }

  Size size() const override {
    if (kind_ == FileKind::pipe_or_device) return {};
    LARGE_INTEGER size{};
    if (GetFileSizeEx(handle_, &size) == 0) return {.error = last_error()};
    return {.bytes = static_cast<std::uintmax_t>(size.QuadPart)};
  }

  std::error_code go_to(std::uintmax_t offset) override {
    LARGE_INTEGER place{};
    place.QuadPart = static_cast<LONGLONG>(offset);
    return error_unless(SetFilePointerEx(handle_, place, nullptr, FILE_BEGIN));
  }

  // Another program's lock on some bytes refuses a read or a write of them, so these two wait for
  // it. To find such a lock beforehand we would have to take one, and so refuse other games'
  // writes.
  Transfer read(std::span<char> block) override {
    DWORD count = 0;
    const std::error_code error = retry_while_locked([&] {
      const BOOL worked =
          ReadFile(handle_, block.data(), static_cast<DWORD>(block.size()), &count, nullptr);
      const bool pipe_has_ended = worked == 0 && GetLastError() == ERROR_BROKEN_PIPE;
      return pipe_has_ended ? std::error_code() : error_unless(worked);
    });
    return {count, error};
  }

  Transfer append(std::string_view text) override {
    constexpr std::uintmax_t end_of_file = UINTMAX_MAX;
    DWORD count = 0;
    const std::error_code error = retry_while_locked([&] {
      OVERLAPPED place = at_offset(end_of_file);
      return error_unless(
          WriteFile(handle_, text.data(), static_cast<DWORD>(text.size()), &count, &place));
    });
    return {count, error};
  }

  std::error_code write_through() override {
    if (kind_ == FileKind::pipe_or_device || FlushFileBuffers(handle_) != 0) return {};
    const DWORD code = GetLastError();
    const bool cannot_sync = code == ERROR_INVALID_FUNCTION || code == ERROR_NOT_SUPPORTED;
    return cannot_sync ? std::error_code() : last_error();
  }

  /// Closing a handle writes nothing out, so it would have nothing to report.
  std::error_code finish_appending() override { return {}; }

  std::error_code cut_to(std::uintmax_t size) override {
    const std::error_code error = go_to(size);
    return error ? error : error_unless(SetEndOfFile(handle_));
  }

  std::error_code discard() override {
    is_discarded_ = true;
    return cut_to(0);
  }

 private:
  std::filesystem::path path_;
  HANDLE handle_;
  FileKind kind_ = FileKind::regular;
  bool has_lock_ = false;
  bool is_discarded_ = false;
};

}  // namespace

Opened try_to_open(const std::filesystem::path& path, Access access) {
  const DWORD rights = access == Access::append ? GENERIC_READ | GENERIC_WRITE : GENERIC_READ;
  const DWORD if_missing = access == Access::append ? OPEN_ALWAYS : OPEN_EXISTING;
  // Nobody can remove the file, or put another in its place, while it is open like this.
  HANDLE handle = CreateFileW(path.c_str(), rights, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                              if_missing, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return {nullptr, last_error()};
  auto file = std::make_unique<WindowsFile>(path, handle);
  if (const std::error_code error = file->learn_kind()) return {nullptr, error};
  if (access != Access::read && !file->take_lock(access))
    return {nullptr, std::make_error_code(locked)};
  return {std::move(file)};
}

std::string system_message(std::error_code error) {
  if (error.category() != std::system_category()) return error.message();
  // `error.message()` would be in the system's code page, such as CP1251.
  std::array<wchar_t, 1024> text{};
  const DWORD length = FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      nullptr, static_cast<DWORD>(error.value()), 0, text.data(), static_cast<DWORD>(text.size()),
      nullptr);
  if (length == 0) return "Windows error " + std::to_string(error.value());
  const std::u8string utf8 = std::filesystem::path(text.data()).u8string();
  return {utf8.begin(), utf8.end()};
}

}  // namespace number_guesser::os
