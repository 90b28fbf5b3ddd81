#include "games/dialogue.hpp"

#include <algorithm>

#include "io/numerals.hpp"

namespace number_guesser {

std::optional<Difficulty> read_difficulty(std::string_view text) {
  const auto number = read_integer(text);
  if (number == 1) return Difficulty::easy;
  if (number == 2) return Difficulty::medium;
  if (number == 3) return Difficulty::hard;
  return difficulty_named(tidy(text));
}

std::optional<Difficulty> ask_difficulty(Console& console) {
  while (const auto text = console.ask("Difficulty (1 easy, 2 medium, 3 hard): ")) {
    if (const auto difficulty = read_difficulty(*text)) return difficulty;
    if (!text->empty()) console.refuse("Please type 1, 2 or 3, or easy, medium or hard.");
  }
  return std::nullopt;
}

bool ask_yes_or_no(Console& console, std::string_view prompt) {
  while (const auto text = console.ask(prompt)) {
    if (text == "y" || text == "yes") return true;
    if (text == "n" || text == "no") break;
    if (!text->empty()) console.refuse("Please answer y or n.");
  }
  return false;
}

Page page_of(const Console& console) {
  return {static_cast<std::size_t>(std::min(console.width(), page_width)), console.pictures(),
          console.height()};
}

}  // namespace number_guesser
