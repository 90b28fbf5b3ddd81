#include "number_guesser/history.hpp"

#include <algorithm>

#include "history/row_stream.hpp"
#include "io/terminal_files.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

namespace fs = std::filesystem;

HistoryError cannot(std::string_view doing, const fs::path& file, const std::string& cause) {
  return {"cannot " + std::string(doing) + ' ' + display(file) + ": " + cause + '.'};
}

/// Names the first few lines that could not be read, and counts the rest.
class SkippedLines {
 public:
  SkippedLines(const fs::path& file, const Warn& warn) : file_(display(file)), warn_(warn) {}

  void add(Number line, const BadRow& row) {
    if (++count_ <= most_named) name(line, std::string(row.cause));
  }

  /// A bad header explains all the rows below it, so earlier faults must not crowd it out.
  void add_header(Number line, const Header& header) {
    if (++bad_headers_ <= most_named) name(line, ambiguity_of(header));
  }

  void sum_up() const {
    if (warn_ && count_ > most_named)
      warn_("skipped " + count_of(count_ - most_named, "more row", "more rows") + ", " +
            std::to_string(count_) + " in all.");
  }

 private:
  static constexpr Number most_named = 5;

  void name(Number line, const std::string& cause) const {
    if (warn_) warn_("skipped line " + std::to_string(line) + " of " + file_ + ": " + cause + '.');
  }

  std::string file_;
  const Warn& warn_;
  Number count_ = 0;
  Number bad_headers_ = 0;
};

/// Those under the data home are the user's alone, as the XDG specification asks.
std::error_code create_folders(const fs::path& folder) {
  std::error_code error;
  if (!folder.has_relative_path() || fs::exists(folder, error)) return error;
  error = create_folders(folder.parent_path());
  const std::string data_home = display(terminal::data_folder() / "");
  const std::string name = display(folder / "");
  const bool is_private =
      !data_home.empty() && (name.starts_with(data_home) || data_home.starts_with(name));
  if (!error && fs::create_directory(folder, error) && is_private) {
    std::error_code ignored;  // Not every file system has permissions.
    fs::permissions(folder, fs::perms::owner_all, ignored);
  }
  return error;
}

}  // namespace

fs::path history_path(const std::optional<std::string>& chosen) {
  if (!chosen) {
    const fs::path folder = terminal::data_folder();
    return folder.empty() ? folder : folder / "number_guesser" / "history.csv";
  }
  fs::path file = terminal::path_from(*chosen);
  // No shell expands the ~ of --history=~/scores.csv.
  if (!file.has_parent_path() || *file.begin() != "~") return file;
  const fs::path home = terminal::home_folder();
  return home.empty() ? home : home / terminal::path_from(chosen->substr(1)).relative_path();
}

std::string display(const fs::path& file) {
  const std::u8string text = file.u8string();
  return printable(std::string(text.begin(), text.end()));
}

std::optional<HistoryError> read_history(const fs::path& file,
                                         const std::function<void(const Result&)>& on_round,
                                         const Warn& warn) {
  std::error_code ignored;
  const fs::file_type type = fs::status(file, ignored).type();
  if (file.empty() || type == fs::file_type::not_found) return std::nullopt;
  if (type == fs::file_type::directory) return cannot("read", file, "it is a folder");

  RowStream rows(file);
  SkippedLines skipped(file, warn);
  std::optional<Header> ambiguous;
  Number rounds = 0;
  while (const auto row = rows.next()) {
    if (const auto* round = std::get_if<Result>(&*row)) {
      on_round(*round);
      ++rounds;
    } else if (const auto* bad = std::get_if<BadRow>(&*row)) {
      skipped.add(rows.line_number(), *bad);
    } else if (const auto* header = std::get_if<Header>(&*row)) {
      if (header->row_before) skipped.add(rows.line_number(), *header->row_before);
      if (header->repeated_name.empty()) continue;
      skipped.add_header(rows.line_number(), *header);
      ambiguous = *header;
    }
  }
  skipped.sum_up();
  if (const auto fault = rows.fault()) return cannot("read", file, *fault);
  if (ambiguous && rounds == 0) return cannot("read", file, ambiguity_of(*ambiguous));
  return std::nullopt;
}

Number best_level(const fs::path& file, MemoryRules rules, const Warn& warn) {
  Number best = 0;
  const auto on_round = [&](const Result& round) {
    const auto* played = std::get_if<MemoryRules>(&round.rules);
    if (played != nullptr && *played == rules) best = std::max(best, round.score);
  };
  std::error_code ignored;  // A pipe or a device could keep the game waiting.
  return fs::is_regular_file(file, ignored) && !read_history(file, on_round, warn) ? best : 0;
}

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
