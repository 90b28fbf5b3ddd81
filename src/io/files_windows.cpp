#include <share.h>
#include <windows.h>

#include "io/files.hpp"

namespace number_guesser::terminal {
namespace {

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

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
  const auto deadline = std::chrono::steady_clock::now() + longest_wait_for_lock;
  OVERLAPPED place = at_offset(far_byte);
  // Any other error means that the file system has no locks.
  while (LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) ==
             0 &&
         GetLastError() == ERROR_LOCK_VIOLATION) {
    if (std::chrono::steady_clock::now() >= deadline)
      return std::make_error_code(std::errc::timed_out);
    Sleep(2);
  }
  return {};
}

LARGE_INTEGER size_of(HANDLE file) {
  LARGE_INTEGER size{};
  GetFileSizeEx(file, &size);
  return size;
}

std::error_code write_at_end(HANDLE file, const std::function<std::string(FileEnd)>& text_after) {
  const LARGE_INTEGER size = size_of(file);
  FileEnd end{static_cast<std::uintmax_t>(size.QuadPart)};
  OVERLAPPED place = at_offset(end.size - 1);
  DWORD count = 0;
  if (end.size > 0 && ReadFile(file, &end.last_byte, 1, &count, &place) == 0) return last_error();

  const std::string text = text_after(end);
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

std::FILE* open_to_read(const std::filesystem::path& file, std::uintmax_t offset) {
  std::FILE* stream = _wfsopen(file.c_str(), L"rb", _SH_DENYNO);
  if (stream != nullptr && offset > 0) _fseeki64(stream, static_cast<long long>(offset), SEEK_SET);
  return stream;
}

std::error_code append(const std::filesystem::path& file,
                       const std::function<std::string(FileEnd)>& text_after) {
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
