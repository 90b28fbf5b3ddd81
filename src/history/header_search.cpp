#include "history/header_search.hpp"

#include "history/records.hpp"
#include "io/files.hpp"

namespace number_guesser {
namespace {

// Every header has the word "difficulty", and no value of a round has an f at all.
// So counting that letter passes over a million rounds at almost no cost.
constexpr Number fs_in_header = 2;

Number count_fs(std::string_view text) {
  Number count = 0;
  for (const char letter : {'f', 'F'})
    for (auto at = text.find(letter); at != std::string_view::npos; at = text.find(letter, at + 1))
      ++count;
  return count;
}

Number count_fs_in_file(const std::filesystem::path& path) {
  InputFile file(path);
  Number count = 0;
  for (auto block = file.next_block(); !block.empty(); block = file.next_block())
    count += count_fs(block);
  return count;
}

}  // namespace

Headers find_headers(const std::filesystem::path& file) {
  Headers headers;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return headers;

  InputFile input(file);
  RecordReader records(input.stream(),
                       [&](std::string_view text) { return is_round_or_header(text, headers); });
  Number fs_to_come = count_fs_in_file(file);
  while (fs_to_come >= fs_in_header) {
    const Record& record = records.next();
    if (record.kind == Line::Kind::end) break;
    const Number fs_here = count_fs(record.text);
    fs_to_come -= fs_here;
    if (record.kind != Line::Kind::text || fs_here < fs_in_header) continue;
    const Row row = read_row(record.text, headers);
    if (const auto* header = std::get_if<Header>(&row)) headers.add(*header);
  }
  return headers;
}

}  // namespace number_guesser
