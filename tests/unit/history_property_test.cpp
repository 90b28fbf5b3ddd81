// Known rounds go through ordinary edits, drawn from a seed, and each must be counted or named.
#include "history/round.hpp"
#include "number_guesser/number_guesser.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"

namespace number_guesser {
namespace {

using SheetRow = std::vector<std::string>;

/// Edits a table as a person might, and saves it as a spreadsheet might.
class Editor {
 public:
  explicit Editor(std::uint64_t seed) : dice_(seed) {}

  bool sometimes() { return dice_.draw({0, 3}) == 0; }
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(dice_.draw({0, static_cast<Number>(count) - 1}));
  }

  /// One file, with a header and then a row for each round. `spoilt` loses its score, if given.
  std::vector<std::string> records_for(const std::vector<Result>& rounds,
                                       std::optional<std::size_t> spoilt) {
    std::vector<SheetRow> table{
        {"date", "game", "difficulty", "min", "max", "attempts", "result", "score"}};
    const std::string day = sometimes() ? "Dec 25, 2026" : "2026-12-25";
    const std::string decimals = sometimes() ? ",00" : "";
    for (const Result& round : rounds) {
      auto values = values_of(day, round);
      values[column::score] += decimals;
      table.emplace_back(values.begin(), values.end());
    }
    if (spoilt) table[*spoilt + 1][column::score] = sometimes() ? "?" : "";
    if (sometimes()) move_column(table);
    if (sometimes()) add_column(table, "age", {"11", "4", ""});
    if (sometimes())
      add_column(table, "note", {"", "ok", "a, b; c", "15\"", "two\nlines", "won", classic_row});
    if (sometimes()) add_side_table(table);
    return saved(table);
  }

 private:
  void move_column(std::vector<SheetRow>& table) {
    const std::size_t left = below(8);
    const std::size_t right = below(8);
    for (SheetRow& row : table) std::swap(row[left], row[right]);
  }

  void add_column(std::vector<SheetRow>& table, const std::string& heading,
                  const SheetRow& values) {
    const auto place = static_cast<std::ptrdiff_t>(below(table[0].size() + 1));
    for (SheetRow& row : table)
      row.insert(row.begin() + place,
                 &row == table.data() ? heading : values[below(values.size())]);
  }

  static void add_side_table(std::vector<SheetRow>& table) {
    for (SheetRow& row : table) row.resize(row.size() + 3);
    table[0].end()[-2] = "game";
    table[0].end()[-1] = "score";
    table[1].end()[-2] = "classic";
    table[1].end()[-1] = "7";
  }

  static std::string in_quotes(const std::string& cell) {
    std::string text = "\"";
    for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
    return text + '"';
  }

  std::vector<std::string> saved(const std::vector<SheetRow>& table) {
    const char separator = ",;\t"[below(3)];
    const bool quotes_all = sometimes();
    const bool shouts = sometimes();
    std::vector<std::string> records;
    for (const SheetRow& row : table) {
      std::string record;
      for (const std::string& cell : row) {
        const bool needs_quotes = cell.find_first_of({separator, '"', '\n'}) != std::string::npos;
        record += (quotes_all || needs_quotes ? in_quotes(cell) : cell) + separator;
      }
      record.pop_back();
      for (char& letter : record)
        if (shouts) letter = static_cast<char>(std::toupper(letter));
      records.push_back(record);
    }
    return records;
  }

  NumberGuesser dice_;
};

struct EditedFile {
  std::string text;
  std::vector<Result> counted;
  int named = 0;
};

/// One or two files, each edited in its own way, and then joined.
EditedFile edit(const std::vector<Result>& rounds, Editor& editor) {
  EditedFile file;
  if (editor.sometimes()) file.text = "\uFEFFMy scores\n";
  const std::size_t parts = 1 + editor.below(2);
  for (std::size_t part = 0; part < parts; ++part) {
    std::optional<std::size_t> spoilt;
    if (editor.sometimes()) spoilt = editor.below(rounds.size());
    std::vector<std::string> records = editor.records_for(rounds, spoilt);
    if (part == 0 && editor.sometimes())  // Sorted, with the header among the rows.
      std::rotate(records.begin(), records.begin() + 1, records.begin() + 4);
    const std::string line_end = editor.sometimes() ? "\r\n" : "\n";
    for (const std::string& record : records)
      file.text += record + line_end + (editor.sometimes() ? ",,," + line_end : "");
    for (std::size_t index = 0; index < rounds.size(); ++index)
      if (index != spoilt) file.counted.push_back(rounds[index]);
    if (spoilt) ++file.named;
  }
  return file;
}

}  // namespace

TEST_CASE("after ordinary edits each round is counted rightly, or named if its score is gone") {
  const std::vector<Result> rounds = HistoryFile(version_3).read().rounds;
  REQUIRE(rounds.size() == 16);
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Editor editor(seed);
    EditedFile edited = edit(rounds, editor);
    const HistoryFile file(edited.text);
    const Result& added = rounds[editor.below(rounds.size())];
    REQUIRE(file.append(added).empty());
    edited.counted.push_back(added);

    const Reading reading = file.read();
    CAPTURE(seed, edited.text, reading.warnings, reading.error);
    REQUIRE(reading.rounds == edited.counted);
    REQUIRE(occurrences(reading.warnings, "skipped line") == edited.named);
  }
}

}  // namespace number_guesser
