// Questions and answers that several games share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/layout.hpp"
#include "number_guesser/console.hpp"
#include "number_guesser/rules.hpp"

namespace number_guesser {

inline constexpr std::string_view not_an_integer =
    "Sorry, that is not a valid integer.  Try again.";

/// A difficulty's name, or its number from 1 to 3.
[[nodiscard]] std::optional<Difficulty> read_difficulty(std::string_view text);

/// Nothing if the player leaves.
[[nodiscard]] std::optional<Difficulty> ask_difficulty(Console& console);

/// Leaving counts as no.
[[nodiscard]] bool ask_yes_or_no(Console& console, std::string_view prompt);

/// Opens a round that has a limit.
void announce_attempts(Console& console, Range range, Number attempts);

/// "Pick a number (3 left): ".
[[nodiscard]] std::string prompt_with(Number attempts_left);

/// What the console has room for, but at most 80 columns, since longer lines are hard to read.
[[nodiscard]] Page page_of(const Console& console);

struct RoundReview {
  std::string text;  ///< All that comes below the round's result, wrapped to fit the page.
  Outcome outcome;
  Number secret;
};

/// Shows the whole review. If that pushes the result off the screen, the result is said again.
/// `rows_to_follow` are those that the game will add before its next prompt.
void show_review(Console& console, const RoundReview& review, Number rows_to_follow = 0);

// The rest are steps of the classic round, and are written out in number_guesser.cpp.

/// Asks until the answer is a number in `range`; nothing if the player leaves.
[[nodiscard]] std::optional<Number> ask_number(Console& console, std::string_view prompt,
                                               Range range);

/// As `NumberGuesser::parse_guess`, but it tells the player what is wrong.
[[nodiscard]] std::optional<Number> accept_number(Console& console, std::string_view text,
                                                  Range range);

/// "You are too LOW" or "You are too HIGH", for the game to finish.
[[nodiscard]] std::string you_are_too(const Console& console, Side side);

/// Says how the round ended.
void conclude(Console& console, const Result& result, Number secret);

}  // namespace number_guesser
