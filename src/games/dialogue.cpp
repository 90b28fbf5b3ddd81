#include "games/dialogue.hpp"

#include <algorithm>

#include "games/guessing.hpp"
#include "io/numerals.hpp"
#include "number_guesser/number_guesser.hpp"

namespace number_guesser {
namespace {

/// Whether `range` will do. If not, the player is told why.
bool accept_range(Console& console, Range range, std::optional<Number> secret) {
  std::string fault;
  if (range.size() == 0)
    fault = "the highest (" + std::to_string(range.high) + ") cannot be below the lowest (" +
            std::to_string(range.low) + ')';
  else if (secret && !range.contains(*secret))
    fault = "the range must include the number given with --secret";
  if (!fault.empty()) console.say(two_sentences("Sorry, but " + fault + '.', "Try again."));
  return fault.empty();
}

/// Whether the player's pick of a preset will do. If not, the player is told why.
bool accept_preset(Console& console, Difficulty preset, const KnownNumbers& known,
                   Presets presets) {
  if (presets == Presets::offered)
    return accept_range(console, custom_rules(preset).range, known.secret);
  console.say("Sorry, but a difficulty sets all the numbers, and some are set. Type a number.");
  return false;
}

}  // namespace

std::optional<RangeOrPreset> ask_range_or_preset(Console& console, KnownNumbers known,
                                                 Presets presets) {
  if (known.lowest && known.highest) return known.range();
  console.say("Choose the range for my number.");
  if (presets == Presets::offered)
    console.say("Or type easy (1 to 25), medium (1 to 100) or hard (1 to 1000).");
  console.mention_commands();
  while (!known.lowest) {
    const auto text = console.ask("Lowest number: ");
    if (!text) return std::nullopt;
    if (const auto preset = difficulty_named(*text)) {
      if (accept_preset(console, *preset, known, presets)) return *preset;
    } else if (const auto low = NumberGuesser::accept_number(console, *text, widest_range)) {
      if (accept_range(console, {*low, known.range().high}, known.secret)) known.lowest = low;
    }
  }
  while (!known.highest) {
    const auto high = ask_number(console, "Highest number: ", widest_range);
    if (!high) return std::nullopt;
    if (accept_range(console, {*known.lowest, *high}, known.secret)) known.highest = high;
  }
  return known.range();
}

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
    if (!text->empty()) console.say("Please type 1, 2 or 3, or easy, medium or hard.");
  }
  return std::nullopt;
}

bool ask_yes_or_no(Console& console, std::string_view prompt) {
  while (const auto text = console.ask(prompt)) {
    if (text == "y" || text == "yes") return true;
    if (text == "n" || text == "no") break;
    if (!text->empty()) console.say("Please answer y or n.");
  }
  return false;
}

Page page_of(const Console& console) {
  return {static_cast<std::size_t>(std::min(console.width(), page_width)), console.pictures()};
}

}  // namespace number_guesser
