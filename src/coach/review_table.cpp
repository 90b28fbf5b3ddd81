#include "coach/review_table.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace number_guesser {
namespace {

/// Nothing if a line would be wider than `page`.
std::optional<std::string> in_columns(std::vector<ReviewRow> rows, Page page) {
  rows.insert(rows.begin(), {"Guess", "Answer", "Numbers left", "", "Verdict"});
  constexpr std::size_t gap = 2;
  std::size_t guess_width = 0;
  std::size_t answer_width = 0;
  std::size_t left_width = 0;
  std::size_t picture_width = 0;
  for (const ReviewRow& row : rows) {
    guess_width = std::max(guess_width, row.guess.size() + gap);
    answer_width = std::max(answer_width, row.answer.size() + gap);
    left_width = std::max(left_width, row.left.size() + gap);
    if (!row.picture.empty()) picture_width = std::max(picture_width, row.picture.size() + gap);
  }
  std::string text;
  for (const ReviewRow& row : rows) {
    std::string line = align_left(row.guess, guess_width);
    line += align_left(row.answer, answer_width);
    line += align_left(row.left, left_width);
    if (page.pictures == Pictures::on) line += align_left(row.picture, picture_width);
    line += row.verdict;
    if (line.size() > page.width) return std::nullopt;
    text += line + '\n';
  }
  return text;
}

/// For a narrow page. A verdict that does not fit beside its guess and answer goes below them.
std::string in_stacks(const std::vector<ReviewRow>& rows, std::size_t width) {
  std::string text;
  for (const ReviewRow& row : rows) {
    const std::string start = row.guess + "  " + row.answer;
    const std::string verdict = "  " + row.verdict;
    const bool fits_beside = start.size() + verdict.size() <= width;
    text += start + (fits_beside ? verdict : '\n' + wrap(verdict, width, 4)) + '\n';
    if (!row.left.empty()) text += wrap("  numbers left: " + row.left, width, 4) + '\n';
  }
  return text;
}

}  // namespace

std::string lay_out(const ReviewTable& table, Page page, Key key) {
  std::optional<std::string> text = in_columns(table.rows, page);
  const bool has_pictures = text && page.pictures == Pictures::on;
  if (!text) text = in_columns(table.rows, {page.width, Pictures::off});
  if (!text) text = in_stacks(table.rows, page.width);
  if (key == Key::shown) {
    *text += wrap(table.verdict_key, page.width, 5) + '\n';
    if (has_pictures && !table.picture_key.empty())
      *text += wrap(table.picture_key, page.width, 5) + '\n';
  }
  return *text;
}

std::optional<std::string> lucky_hit(Number numbers_left) {
  if (numbers_left < 5) return std::nullopt;
  return "a hit among " + std::to_string(numbers_left) + " numbers was luck";
}

}  // namespace number_guesser
