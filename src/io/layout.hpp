// Pure: arranges words on a page.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "number_guesser/rules.hpp"
#include "number_guesser/style.hpp"

namespace number_guesser {

/// What a text has to fit.
struct Page {
  std::size_t width = page_width;
  Pictures pictures = Pictures::on;
};

/// Whether a picture or a table comes with the lines that explain it.
enum class Key { shown, hidden };

/// Breaks each line of `text` at spaces to fit `width`, and indents the lines that this adds.
[[nodiscard]] std::string wrap(std::string_view text, std::size_t width, std::size_t indent = 0);

/// As `wrap`, but no line is broken at a space that is part of one of `phrases`.
[[nodiscard]] std::string wrap_keeping_whole(const std::vector<std::string>& phrases,
                                             std::string_view text, std::size_t width);

/// The rows that `text`, which has no colour codes, fills on a screen of `width` columns.
[[nodiscard]] Number rows_filled_by(std::string_view text, std::size_t width);

/// Two sentences on one line if they fit `width`, or else on a line each.
[[nodiscard]] std::string two_sentences(const std::string& first, const std::string& second,
                                        std::size_t width = page_width);

/// "a, b and c", where `last_joint` is " and ".
[[nodiscard]] std::string list_of(std::span<const std::string_view> words,
                                  std::string_view last_joint);

[[nodiscard]] std::string align_left(std::string text, std::size_t width);
[[nodiscard]] std::string align_right(const std::string& text, std::size_t width);

}  // namespace number_guesser
