#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include "os/environment.hpp"

namespace number_guesser::os {

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::chrono::sys_days today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  tzset();  // Or a change of time zone since the launch would go unnoticed.
  localtime_r(&now, &local);
  // These slashes do not divide: they join the parts of a date.
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

}  // namespace number_guesser::os
