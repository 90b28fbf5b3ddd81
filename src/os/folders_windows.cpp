#include <windows.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "os/environment.hpp"
#include "os/folders.hpp"

namespace number_guesser::os {
namespace {

/// The folder that an environment variable names; empty unless it is absolute.
std::filesystem::path folder_in(const char* variable) {
  const std::string value = environment(variable);
  // MinGW does not call \\server\share absolute.
  const bool is_on_server = value.starts_with("\\\\") || value.starts_with("//");
  const std::filesystem::path folder = path_from(value);
  return folder.is_absolute() || is_on_server ? folder : "";
}

bool has_right_to(const std::filesystem::path& folder, DWORD right) {
  // That flag is the only way to open a folder.
  HANDLE handle =
      CreateFileW(folder.c_str(), right, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return false;
  CloseHandle(handle);
  return true;
}

}  // namespace

std::filesystem::path home_folder() { return folder_in("USERPROFILE"); }

std::filesystem::path data_folder() { return folder_in("LOCALAPPDATA"); }

bool may_write_to(const std::filesystem::path& folder) {
  // To MinGW, the folder above a server is a bare backslash, which means the current drive.
  if (!folder.has_root_name() && !folder.has_relative_path()) return false;
  // In C:\ most users may add a folder, but no file.
  return has_right_to(folder, FILE_ADD_FILE) || has_right_to(folder, FILE_ADD_SUBDIRECTORY);
}

std::filesystem::path one_spelling_of(const std::filesystem::path& file) {
  // MinGW's `absolute` would take a server's name for a folder on the current drive.
  const DWORD room = GetFullPathNameW(file.c_str(), 0, nullptr, nullptr);
  std::wstring full(room, L'\0');
  full.resize(std::min(room, GetFullPathNameW(file.c_str(), room, full.data(), nullptr)));
  if (full.empty()) return file;
  const auto length = static_cast<int>(full.size());
  LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, full.data(), length, full.data(), length);
  return full;
}

}  // namespace number_guesser::os
