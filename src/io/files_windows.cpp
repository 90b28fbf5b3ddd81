#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>
#include <variant>

#include "io/files.hpp"

namespace number_guesser::terminal {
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

/// A lock keeps readers out too, so the byte that writers lock lies far beyond the end.
constexpr std::uintmax_t far_byte = std::uintmax_t{MAXLONG} << 32;
constexpr std::uintmax_t end_of_file = UINTMAX_MAX;

std::error_code lock(HANDLE file) {
  OVERLAPPED place = at_offset(far_byte);
  constexpr DWORD at_once = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  // Any other error means that the file system has no locks.
  if (LockFileEx(file, at_once, 0, 1, 0, &place) == 0 && last_error() == locked)
    return std::make_error_code(locked);
  return {};
}

/// Whether another program has locked bytes before the far one, so that reading them would fail.
bool is_locked_to_readers(HANDLE file) {
  OVERLAPPED start = at_offset(0);
  const BOOL is_free = LockFileEx(file, LOCKFILE_FAIL_IMMEDIATELY, 0, 0, MAXLONG, &start);
  if (is_free != 0) UnlockFileEx(file, 0, 0, MAXLONG, &start);
  return is_free == 0 && last_error() == locked;
}

LARGE_INTEGER size_of(HANDLE file) {
  LARGE_INTEGER size{};
  GetFileSizeEx(file, &size);
  return size;
}

std::error_code write_at_end(HANDLE file, const TextAfter& text_after) {
  const LARGE_INTEGER size = size_of(file);
  FileEnd end{static_cast<std::uintmax_t>(size.QuadPart)};
  OVERLAPPED place = at_offset(end.size - 1);
  DWORD count = 0;
  if (end.size > 0 && ReadFile(file, &end.last_byte, 1, &count, &place) == 0) return last_error();

  const std::string text = text_after(end);
  if (text.empty()) return {};  // Writing no bytes would still change the file's time.
  place = at_offset(end_of_file);
  const BOOL wrote = WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &count, &place);
  if (wrote != 0 && count == text.size()) return {};

  // Half a row can look like a whole one, so it is taken back, unless another writer has followed.
  const auto error = wrote == 0 ? last_error() : make_error_code(std::errc::no_space_on_device);
  const bool ends_with_ours = count > 0 && size_of(file).QuadPart == size.QuadPart + count;
  if (ends_with_ours && SetFilePointerEx(file, size, nullptr, FILE_BEGIN) != 0) SetEndOfFile(file);
  return error;
}

}  // namespace

std::filesystem::path home_folder() { return folder_in("USERPROFILE"); }

std::filesystem::path data_folder() { return folder_in("LOCALAPPDATA"); }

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

std::variant<OpenFile, std::error_code> open_to_read(const std::filesystem::path& file) {
  HANDLE handle = CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return last_error();
  if (is_locked_to_readers(handle)) {
    CloseHandle(handle);
    return std::make_error_code(locked);
  }
  // Closing the file closes the descriptor and the handle too.
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY);
  OpenFile opened(_fdopen(descriptor, "rb"));
  if (opened) return opened;
  return std::error_code(errno, std::generic_category());
}

std::error_code try_append(const std::filesystem::path& file, const TextAfter& text_after) {
  HANDLE handle =
      CreateFileW(file.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                  nullptr, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return last_error();
  std::error_code error = lock(handle);
  if (!error) {
    error = write_at_end(handle, text_after);
    OVERLAPPED place = at_offset(far_byte);
    UnlockFileEx(handle, 0, 1, 0, &place);
  }
  CloseHandle(handle);
  return error;
}

}  // namespace number_guesser::terminal
