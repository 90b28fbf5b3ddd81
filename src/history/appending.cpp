// Adding a round to a history, in whatever shape a spreadsheet has left it.
#include "history/header_search.hpp"
#include "history/paths.hpp"
#include "history/row_stream.hpp"
#include "io/files.hpp"

namespace number_guesser {

namespace fs = std::filesystem;

std::optional<HistoryError> append_to_history(const fs::path& file, std::string_view date,
                                              const Result& result) {
  if (file.empty())
    return HistoryError{"cannot save the history: there is no home folder (use --history FILE)."};
  std::error_code ignored;
  std::uintmax_t size_seen = 0;
  Content content = Content::nothing;
  if (fs::is_regular_file(file, ignored)) {
    size_seen = fs::file_size(file, ignored);
    RowStream rows(file);
    while (rows.next() && rows.content() != Content::history) continue;
    if (const auto fault = rows.fault()) return cannot("save to", file, *fault);
    content = rows.content();
  } else if (const std::error_code error = create_folders(file.parent_path())) {
    return cannot("save to", file, error.message());
  }

  const Headers headers = find_headers(file);
  if (!headers.latest.repeated_name.empty())
    return cannot("save to", file, ambiguity_of(headers.latest));
  const char separator = headers.first.value_or(Header{}).separator;
  const std::string row = write_row(date, result, headers.latest.columns, separator);

  const std::error_code error = terminal::append(file, [&](terminal::FileEnd end) {
    std::string text = end.last_byte == '\n' || end.last_byte == '\r' ? "" : "\n";
    // If a new file has grown since we looked, another game has written the header.
    if (content == Content::nothing && end.size <= size_seen) text.append(history_header) += '\n';
    return text + row;
  });
  if (error == std::errc::timed_out)
    return cannot("save to", file, "another program has locked it");
  if (error) return cannot("save to", file, error.message());
  return std::nullopt;
}

}  // namespace number_guesser
