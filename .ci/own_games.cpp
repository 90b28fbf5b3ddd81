// Games as a learner might write them from the README. The `recipe` stage adds them to a copy of
// the project, to show that the tests ask nothing of a new game that is not written down.
#include "games/dialogue.hpp"
#include "games/game.hpp"

namespace number_guesser {
namespace {

/// Its prompt is a question, and it has a last word for a player who leaves.
RoundEnd ask_sum(Console& console, NumberGuesser& guesser) {
  const Number left = guesser.draw({1, 9});
  const Number right = guesser.draw({1, 9});
  console.say("Add ", left, " and ", right, '.');
  const std::optional<Number> answer = ask_number(console, "Which sum? ", {2, 18});
  if (!is_passed_over(console, answer ? 1 : 0)) console.say("It is ", left + right, '.');
  if (!answer) return {Outcome::quit};
  return round_to_save(answer == left + right ? Outcome::won : Outcome::lost, 1);
}

std::optional<Game> start_sums(const Launch& with) {
  return Game{[with](Turn /*turn*/) { return ask_sum(with.console, with.guesser); }};
}

/// It refuses no answer, its prompt is a whole line, and it saves nothing.
std::optional<Game> start_words(const Launch& with) {
  return Game{[with](Turn /*turn*/) {
    const std::optional<std::string> word = with.console.ask("Name a piece.\n");
    if (!word) return RoundEnd{Outcome::quit};
    return RoundEnd{word == "rook" ? Outcome::won : Outcome::lost};
  }};
}

/// It asks nothing at all, so its rounds have no guess and cannot be saved.
std::optional<Game> start_roll(const Launch& with) {
  return Game{[with](Turn /*turn*/) {
    with.console.say("You roll ", with.guesser.draw({1, 6}), '.');
    return round_to_save(Outcome::won, 0);
  }};
}

/// It borrows the classic round, whose result must not be saved as classic's.
std::optional<Game> start_seven(const Launch& with) {
  return Game{[with](Turn /*turn*/) {
    const Result result = with.guesser.play_classic_round(with.console, 7);
    return RoundEnd{result.outcome, result};
  }};
}

}  // namespace

// The stage adds these to game.hpp too. Until then, an editor would call the rows unused.
extern const GameRow sums_game, words_game, roll_game, seven_game;

const GameRow sums_game{.name = "mental-arithmetic",
                        .summary = "Add two numbers: a + b",
                        .rules = "I give you an easy sum. Type stats to see how you did.",
                        .flags = {Flag::seed},
                        .start = start_sums};

const GameRow words_game{.name = "chess",
                         .summary = "Name a piece",
                         .rules = "Name a piece",
                         .flags = {Flag::difficulty},
                         .start = start_words};

/// Its name is part of "memory", it has no rules, and it takes --min but not --max.
const GameRow roll_game{
    .name = "memo",
    .summary =
        "Roll die #1 -- and a summary that goes on | and on, until it no longer fits on one line",
    .flags = {Flag::min},
    .start = start_roll};

const GameRow seven_game{.name = "seven", .summary = "Find the 7", .start = start_seven};

}  // namespace number_guesser
