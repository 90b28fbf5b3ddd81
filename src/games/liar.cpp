// Ulam's game: guess the number against an answerer who may lie once.
#include "games/liar.hpp"

#include <cstddef>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "games/dialogue.hpp"

namespace number_guesser {
namespace {

/// The secret and the lie, drawn before the first guess. A hard round has no deal.
struct Deal {
  Number secret;
  Number false_answer;  ///< Which miss gets it, counted from 1.
};

Deal draw_deal(NumberGuesser& guesser, Seeding seeding) {
  const Number secret = guesser.draw(classic_range);
  // A lie that may come late keeps the + numbers worth a thought. A chosen seed has to deal the
  // same round in every release, and there the lie is among the first five answers.
  return {secret, guesser.draw({1, seeding == Seeding::chosen ? 5 : 9})};
}

/// The true answer, or its opposite if it is the turn of the lie; nothing for a hit.
std::optional<Side> dealt_answer(Deal deal, Number guess, Number answer_number) {
  if (guess == deal.secret) return std::nullopt;
  const Side truth = side_of(guess, deal.secret);
  if (answer_number != deal.false_answer) return truth;
  return truth == Side::low ? Side::high : Side::low;
}

/// The answer that leaves the most guesses still needed. Nothing for a hit, which is conceded only
/// when neither LOW nor HIGH would leave a number.
std::optional<Side> hardest_answer(const LiePosition& position, Number guess, LieSolver& solver,
                                   NumberGuesser& guesser) {
  const int if_low = solver.guesses_needed(position.after({guess, Side::low}));
  const int if_high = solver.guesses_needed(position.after({guess, Side::high}));
  if (if_low == 0 && if_high == 0) return std::nullopt;
  if (if_low == if_high) return guesser.draw({0, 1}) == 0 ? Side::low : Side::high;
  return if_low > if_high ? Side::low : Side::high;
}

Number draw_possible(const LiePosition& position, NumberGuesser& guesser) {
  const std::vector<Number> numbers = position.possible();
  return numbers[static_cast<std::size_t>(guesser.draw({0, std::ssize(numbers) - 1}))];
}

void announce_liar(Console& console, Difficulty difficulty, Number attempts) {
  if (difficulty == Difficulty::hard) {
    console.say("I have picked no number between 1 and 80 yet. You have ", attempts, " attempts.");
    console.say("I give the answers that are worst for you, but some number will always fit.");
  } else {
    announce_attempts(console, classic_range, attempts);
  }
  console.say("I may lie once about LOW or HIGH, but never about a correct guess.");
  console.mention_commands();
}

/// Owns up to the lie, and on hard to having had no number.
std::string confession_in(const LiarRound& round, Difficulty difficulty) {
  const std::optional<std::size_t> lie = find_lie(round.clues, round.secret);
  std::string text = lie ? "My lie was " + name_answer(round.clues, *lie) + '.' : "I did not lie.";
  if (difficulty == Difficulty::hard && round.outcome != Outcome::won)
    text += "\nI picked that number only now, from those that fit.";
  return text;
}

std::optional<Game> start_liar(const Launch& with) {
  const Difficulty difficulty = with.options.difficulty.value_or(Difficulty::medium);
  const Seeding seeding = with.options.seed ? Seeding::chosen : Seeding::random;
  const auto play = [&console = with.console, &guesser = with.guesser, difficulty,
                     seeding](Turn turn) {
    const LiarRound round = play_liar_round(console, guesser, difficulty, seeding, turn);
    conclude_liar_round(console, round, difficulty, turn);
    return RoundEnd{round.outcome,
                    Result{liar_rules(difficulty), round.outcome, round.guesses_used()}};
  };
  return Game{play};
}

std::string more_liar_rules(Pictures pictures) {
  return how_to_beat_the_liar(pictures) +
         "\nYou have 12 attempts on easy and 10 on medium, the default. On hard you have 10, and I "
         "pick no number but give the answers that are worst for you.";
}

}  // namespace

LiarRound play_liar_round(Console& console, NumberGuesser& guesser, Difficulty difficulty,
                          Seeding seeding, Turn turn, const std::function<void()>& on_miss) {
  LiarRound round{liar_rules(difficulty).attempts.value()};
  std::optional<Deal> deal;
  if (difficulty != Difficulty::hard) deal = draw_deal(guesser, seeding);
  announce_liar(console, difficulty, round.attempts);

  LieSolver solver;
  LiePosition position;
  while (round.guesses_used() < round.attempts) {
    const auto guess =
        ask_number(console, prompt_with(round.attempts - round.guesses_used()), classic_range);
    if (!guess) break;
    const std::optional<Side> said = deal ? dealt_answer(*deal, *guess, round.guesses_used() + 1)
                                          : hardest_answer(position, *guess, solver, guesser);
    if (!said) return {round.attempts, *guess, round.clues, Outcome::won};
    const Clue clue{*guess, *said};
    position = position.after(clue);
    console.say(you_are_too(console, clue.said), '.');
    show_position(console, position, clue.guess, Liar::computer,
                  round.clues.empty() ? key_for(turn) : Key::hidden);
    round.clues.push_back(clue);
    if (on_miss) on_miss();
  }
  round.outcome = round.guesses_used() == round.attempts ? Outcome::lost : Outcome::quit;
  round.secret = deal ? deal->secret : draw_possible(position, guesser);
  return round;
}

void conclude_liar_round(Console& console, const LiarRound& round, Difficulty difficulty, Turn turn,
                         Number rows_to_follow) {
  if (is_passed_over(console, round.guesses_used())) return;
  conclude(console, {liar_rules(difficulty), round.outcome, round.guesses_used()}, round.secret);
  const Page page = page_of(console);
  const std::string confession = wrap(confession_in(round, difficulty), page.width);
  if (round.outcome == Outcome::quit) {
    console.say(confession);
  } else {
    const std::string review = confession + "\n\n" + review_liar_round(round, page, key_for(turn));
    show_review(console, {review, round.outcome, round.secret}, rows_to_follow);
  }
}

void show_position(Console& console, const LiePosition& position, Number guess, Liar liar,
                   Key key) {
  const Page page = page_of(console);
  if (page.pictures == Pictures::on) console.say(render_position(position, guess, page.width));
  console.say(describe_position(position, liar, page.width));
  if (page.pictures == Pictures::on && key == Key::shown)
    console.say(console.paint(key_to_marks(liar), Tone::dim));
}

std::string how_to_beat_the_liar(Pictures pictures) {
  if (pictures == Pictures::on)
    return "After each miss I show which numbers fit every answer (#) and which fit all but one "
           "(+). The rest (.) are ruled out.\n"
           "A rule that always wins in 10: count each # as three +, and guess where that total "
           "splits in half.";
  return "After each miss I list the numbers that are left if I have not lied, and those if I "
         "have.\n"
         "A rule that always wins in 10: count each number of the first list three times and each "
         "of the second once, and guess where that total splits in half.";
}

const GameRow liar_game{.name = "liar",
                        .summary = "Find a number from 1 to 80 although one answer may be a lie",
                        .rules = one_lie_rules,
                        .more_rules = more_liar_rules,
                        .flags = {Flag::difficulty, Flag::seed},
                        .start = start_liar};

}  // namespace number_guesser
