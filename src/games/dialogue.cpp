#include "games/dialogue.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/numerals.hpp"
#include "io/text.hpp"
#include "io/wording.hpp"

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

void announce_attempts(Console& console, Range range, Number attempts) {
  console.say(two_sentences("I'm thinking of a number " + between(range) + '.',
                            "You have " + count_of(attempts, "attempt.", "attempts.")));
}

std::string prompt_with(Number attempts_left) {
  return "Pick a number (" + std::to_string(attempts_left) + " left): ";
}

Page page_of(const Console& console) {
  return {static_cast<std::size_t>(std::min(console.width(), page_width)), console.pictures()};
}

void show_review(Console& console, const RoundReview& review, Number rows_to_follow) {
  console.say(review.text);
  const bool won = review.outcome == Outcome::won;
  const Number result_rows = won ? 2 : 1;  // What `conclude` has just said.
  constexpr Number empty_line_and_prompt = 2;
  const Number rows = result_rows + rows_filled_by(review.text, page_of(console).width) +
                      empty_line_and_prompt + rows_to_follow;
  // Scripts look for the words of `conclude`, and must not find them twice.
  if (console.height() > 0 && rows > console.height())
    console.say(won ? "You won" : "You lost", ": the secret was ", review.secret, '.');
  console.say("");
}

}  // namespace number_guesser
