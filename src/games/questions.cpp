#include "number_guesser/questions.hpp"

#include "number_guesser/number_guesser.hpp"

namespace number_guesser {
namespace {

using Bound = std::optional<Number> KnownNumbers::*;

/// What is wrong with these numbers together, or nothing.
std::string conflict(const KnownNumbers& known) {
  const Range range = known.range();
  if (range.size() == 0)
    return "the highest (" + std::to_string(range.high) + ") cannot be below the lowest (" +
           std::to_string(range.low) + ')';
  if (known.secret && !range.contains(*known.secret))
    return "the range must include the number given with --secret";
  return "";
}

/// False if the player quit.
bool fill_in(Console& console, std::string_view prompt, KnownNumbers& known, Bound bound) {
  while (!(known.*bound)) {
    const auto text = console.ask(prompt);
    if (!text) return false;
    known.*bound = NumberGuesser::accept_number(console, *text, widest_range);
    if (const std::string why = conflict(known); known.*bound && !why.empty()) {
      console.say("Sorry, but ", why, ". Try again.");
      (known.*bound).reset();
    }
  }
  return true;
}

}  // namespace

std::optional<Range> ask_range(Console& console, KnownNumbers known) {
  if (known.lowest && known.highest) return known.range();
  console.say("Choose the range for my number.");
  console.mention_commands();
  if (!fill_in(console, "Lowest number: ", known, &KnownNumbers::lowest) ||
      !fill_in(console, "Highest number: ", known, &KnownNumbers::highest))
    return std::nullopt;
  return known.range();
}

std::optional<Difficulty> ask_difficulty(Console& console) {
  while (const auto text = console.ask("Difficulty (1 easy, 2 medium, 3 hard): ")) {
    if (const auto named = difficulty_named(*text)) return named;
    const auto parsed = NumberGuesser::parse_guess(*text, {1, 3});
    if (const auto* number = std::get_if<Number>(&parsed))
      return static_cast<Difficulty>(*number - 1);
    if (!text->empty()) console.say("Please type 1, 2 or 3, or easy, medium or hard.");
  }
  return std::nullopt;
}

bool ask_play_again(Console& console) {
  while (const auto text = console.ask("Play again? (y/n): ")) {
    if (text == "y" || text == "yes") return true;
    if (text == "n" || text == "no") break;
    if (!text->empty()) console.say("Please answer y or n.");
  }
  return false;
}

}  // namespace number_guesser
