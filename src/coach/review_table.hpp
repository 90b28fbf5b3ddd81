// Pure: what both reviews share. A table that is too wide for the page loses its pictures, and if
// that is not enough, each row takes several lines.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/layout.hpp"

namespace number_guesser {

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
  std::string_view picture_key = {};  ///< Empty if the rows have no pictures.
};

/// Whole lines. At any width a row's guess comes first, then its answer, and its verdict after
/// that.
[[nodiscard]] std::string lay_out(const ReviewTable& table, Page page, Key key);

/// "a hit among 80 numbers was luck"; nothing among fewer than five, where a hit is no surprise.
[[nodiscard]] std::optional<std::string> lucky_hit(Number numbers_left);

}  // namespace number_guesser
