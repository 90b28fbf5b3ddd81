// Pure: fits the rows of a review to the page. A table that is too wide loses its pictures, and if
// that is not enough, each row takes several lines.
#pragma once

#include <vector>

#include "io/layout.hpp"

namespace number_guesser {

enum class Key { shown, hidden };

struct ReviewRow {
  std::string guess;
  std::string answer;
  std::string left;  ///< What was still possible after the answer.
  std::string picture;
  std::string verdict;
};

struct ReviewTable {
  std::vector<ReviewRow> rows;
  std::string_view verdict_key;
  std::string_view picture_key;
};

/// Whole lines. Each row starts with its guess and ends with its verdict.
[[nodiscard]] std::string lay_out(const ReviewTable& table, Page page, Key key);

}  // namespace number_guesser
