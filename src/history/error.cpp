#include "history/error.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "io/text.hpp"
#include "os/files.hpp"

namespace number_guesser {

std::string display(const std::filesystem::path& file) {
  const std::u8string text = file.u8string();
  return printable(std::string(text.begin(), text.end()));
}

HistoryError cannot(std::string_view doing, const std::filesystem::path& file,
                    const std::string& cause) {
  HistoryError error("cannot " + std::string(doing) + ' ' + display(file) + ": " + cause + '.',
                     {display(file)});
  error.cause = cause;
  return error;
}

std::string cause_of(std::error_code error) {
  if (error == os::locked) return "another program has locked it";
  std::string cause(trim(os::system_message(error), [](char c) { return c == '.' || c == ' '; }));
  constexpr std::string_view ideographic_stop = "\xE3\x80\x82";
  if (cause.ends_with(ideographic_stop)) cause.resize(cause.size() - ideographic_stop.size());
  return cause;
}

}  // namespace number_guesser
