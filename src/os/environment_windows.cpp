#include <windows.h>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "os/environment.hpp"
#include "os/shared_windows.hpp"

namespace number_guesser::os {

std::string to_utf8(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  const int size =
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                          static_cast<int>(text.size()), nullptr, nullptr);
  return text.substr(0, static_cast<std::size_t>(size));
}

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;  // argv has lost whatever the system's code page lacks.
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) words.push_back(to_utf8(wide[index]));
  LocalFree(wide);
  return words;
}

std::string environment(const char* name) {
  const std::filesystem::path wide_name(name);
  std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
  value.resize(
      GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return to_utf8(value);
}

std::chrono::sys_days today() {
  SYSTEMTIME local{};
  GetLocalTime(&local);
  // These slashes do not divide: they join the parts of a date.
  return std::chrono::year(local.wYear) / local.wMonth / local.wDay;
}

}  // namespace number_guesser::os
