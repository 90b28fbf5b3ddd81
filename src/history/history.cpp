#include "number_guesser/history.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "number_guesser/history_row.hpp"
#include "number_guesser/line_reader.hpp"
#include "number_guesser/terminal.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_row = 65'536;
constexpr Number most_title_lines = 100;
constexpr Number most_rows_named = 5;

enum class Content { nothing, history, other_text, utf16 };

/// The rounds and bad rows of a file. It is a history from its first header or round on;
/// the lines before that are a title.
class RowStream {
 public:
  explicit RowStream(const fs::path& file) : in_(file, std::ios::binary) {
    if (!in_) open_error_ = {errno, std::generic_category()};
  }

  std::optional<HistoryRow> next() {
    for (Line line = lines_.next(); line.kind != Line::Kind::end; line = lines_.next()) {
      ++line_number_;
      const bool is_text = line.kind == Line::Kind::text;
      const HistoryRow row =
          is_text ? parser_.parse(line.text) : BadRow{"it is too long, or UTF-16"};
      if (std::holds_alternative<EmptyRow>(row)) continue;
      if (!std::holds_alternative<BadRow>(row)) content_ = Content::history;
      if (content_ == Content::history) return row;
      // A header torn by a full disk does not make the file someone else's.
      if (history_header.starts_with(line.text)) continue;
      content_ = line.kind == Line::Kind::utf16 ? Content::utf16 : Content::other_text;
      if (!is_text || ++title_lines_ > most_title_lines) break;
    }
    return std::nullopt;
  }

  /// Why the file is of no use, once `next` has been called.
  std::optional<std::string> fault() const {
    if (open_error_) return open_error_.message();
    if (in_.bad()) return "it could not be read";
    if (content_ == Content::utf16)
      return "it is UTF-16, not a history file (save it as UTF-8 CSV)";
    if (content_ != Content::other_text) return std::nullopt;
    return "it is not a history file (its columns are not " + std::string(history_header) + ')';
  }

  bool ends_mid_line() {
    in_.clear();
    const int last = in_.seekg(-1, std::ios::end).get();
    return in_ && last != '\n' && last != '\r';
  }

  Columns columns() const { return parser_.first_order(); }
  Content content() const { return content_; }
  Number line_number() const { return line_number_; }

 private:
  std::ifstream in_;
  std::error_code open_error_;
  LineReader lines_{in_, longest_row};
  RowParser parser_;
  Content content_ = Content::nothing;
  Number line_number_ = 0;
  Number title_lines_ = 0;
};

HistoryError cannot(std::string_view doing, const fs::path& file, const std::string& cause) {
  return {"cannot " + std::string(doing) + ' ' + display(file) + ": " + cause + '.'};
}

}  // namespace

fs::path history_path(const std::optional<std::string>& chosen) {
  if (chosen) return std::u8string(chosen->begin(), chosen->end());
  const fs::path folder = terminal::data_folder();
  return folder.empty() ? folder : folder / "number_guesser" / "history.csv";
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
  Number skipped = 0;
  while (const auto row = rows.next()) {
    if (const auto* round = std::get_if<Result>(&*row)) on_round(*round);
    if (const auto* bad = std::get_if<BadRow>(&*row);
        bad != nullptr && ++skipped <= most_rows_named)
      warn("skipped line " + std::to_string(rows.line_number()) + " of " + display(file) + ": " +
           std::string(bad->cause) + '.');
  }
  if (skipped > most_rows_named)
    warn("skipped " + count_of(skipped - most_rows_named, "more row", "more rows") + ", " +
         std::to_string(skipped) + " in all.");
  if (const auto fault = rows.fault()) return cannot("read", file, *fault);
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
  std::error_code error;
  std::string text;
  Content content = Content::nothing;
  Columns columns = our_order;
  if (fs::is_regular_file(file, error)) {
    RowStream rows(file);
    rows.next();
    if (const auto fault = rows.fault()) return cannot("save to", file, *fault);
    if (rows.ends_mid_line()) text = '\n';
    content = rows.content();
    columns = rows.columns();
  }
  // Two games that start a file together may each write a header, which reading allows for.
  if (content == Content::nothing) text.append(history_header) += '\n';
  text += format_row(date, result, columns);
  error.clear();
  if (content == Content::nothing && file.has_parent_path())
    fs::create_directories(file.parent_path(), error);
  if (!error) error = terminal::append(file, text);
  if (error) return cannot("save to", file, error.message());
  return std::nullopt;
}

}  // namespace number_guesser
