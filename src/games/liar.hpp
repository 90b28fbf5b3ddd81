// What the liar game lends to the other two games with one lie, daily and reverse.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "coach/lie_review.hpp"
#include "games/game.hpp"

namespace number_guesser {

inline constexpr std::string_view one_lie_rules =
    "Guess my number, from 1 to 80. I say too LOW or too HIGH, and one such answer may be a lie. "
    "A repeated guess costs an attempt too.\n";

/// What follows `one_lie_rules` in the help.
[[nodiscard]] std::string how_to_beat_the_liar(Pictures pictures);

/// Whether --seed or the date has chosen what is dealt.
enum class Seeding { chosen, random };

/// Opens a round and takes its guesses, but says nothing about how it ended.
[[nodiscard]] LiarRound play_liar_round(Console& console, NumberGuesser& guesser,
                                        Difficulty difficulty, Seeding seeding, Turn turn,
                                        const std::function<void()>& on_miss = {});

/// Tells the number and the lie, and reviews a round that was played to its end.
/// `rows_to_follow` is for `show_review`.
void conclude_liar_round(Console& console, const LiarRound& round, Difficulty difficulty, Turn turn,
                         Number rows_to_follow = 0);

/// Shows what is left after a miss, as a line and as a sentence.
void show_position(Console& console, const LiePosition& position, Number guess, Liar liar, Key key);

}  // namespace number_guesser
