#include "coach/lie_review.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "coach/lie_closing.hpp"

namespace number_guesser {
namespace {

char mark_for(Fit fit) {
  switch (fit) {
    case Fit::every_answer: return '#';
    case Fit::all_but_one: return '+';
    case Fit::ruled_out: break;
  }
  return '.';
}

JudgedGuess judge_guess(Number guess, const LiePosition& before, Number attempts,
                        LieSolver& solver) {
  const std::vector<Number> safe = solver.safe_guesses(before, attempts);
  const Number needed = solver.guesses_needed_with(before, guess);
  Safety safety = needed <= attempts ? Safety::safe : Safety::risky;
  if (safe.empty()) safety = Safety::no_safe_guess;
  return {guess, safety, safe, before, attempts - 1};
}

std::string verdict_on(const JudgedGuess& judged) {
  const std::string ruled_out =
      judged.before.fit_of(judged.guess) == Fit::ruled_out ? ", already ruled out" : "";
  switch (judged.safety) {
    case Safety::safe: return "safe" + ruled_out;
    case Safety::risky: return "risky (safe: " + as_runs(judged.safe_guesses) + ')' + ruled_out;
    case Safety::no_safe_guess: break;
  }
  return "no safe guess" + ruled_out;
}

}  // namespace

std::string render_position(const LiePosition& position, Number guess, std::size_t width) {
  // Rows of one length are easier to count along: 50 columns get two rows of 40.
  const auto columns = static_cast<Number>(std::max<std::size_t>(width, 1));
  const Number rows = (position.highest() + columns - 1) / columns;
  const Number per_row = (position.highest() + rows - 1) / rows;
  std::string text;
  for (Number number = 1; number <= position.highest(); ++number) {
    text += number == guess ? '|' : mark_for(position.fit_of(number));
    if (number % per_row == 0 && number < position.highest()) text += '\n';
  }
  return text;
}

std::string key_to_marks(Liar liar) {
  const std::string whose = liar == Liar::computer ? "your" : "my";
  return "Key: # fits every answer, + all but one, . is ruled out, | is " + whose + " guess.";
}

std::string describe_position(const LiePosition& position, Liar liar, std::size_t width) {
  const std::vector<Number> if_honest = position.numbers_that_fit(Fit::every_answer);
  const std::string if_lied = as_runs(position.numbers_that_fit(Fit::all_but_one)) + '.';
  if (if_honest.empty()) {
    const std::string who = liar == Liar::computer ? "I" : "You";
    return wrap(who + " must have lied, and cannot again: " + if_lied, width);
  }
  const std::string if_who = liar == Liar::computer ? "If I" : "If you";
  return wrap(two_sentences(if_who + " have not lied: " + as_runs(if_honest) + '.',
                            if_who + " have: " + if_lied, width),
              width);
}

std::string as_runs(std::span<const Number> numbers) {
  std::string text;
  while (!numbers.empty()) {
    std::size_t length = 1;
    while (length < numbers.size() && numbers[length] == numbers[length - 1] + 1) ++length;
    if (!text.empty()) text += ", ";
    text += std::to_string(numbers.front());
    if (length > 1) text += ".." + std::to_string(numbers[length - 1]);
    numbers = numbers.subspan(length);
  }
  return text.empty() ? "none" : text;
}

std::string name_answer(std::span<const Clue> clues, std::size_t index) {
  return "answer " + std::to_string(index + 1) + ", about " + std::to_string(clues[index].guess);
}

std::vector<JudgedGuess> judge_guesses(const LiarRound& round, LieSolver& solver) {
  LiePosition position;
  std::vector<JudgedGuess> judged;
  Number attempts_left = round.attempts;
  for (const Clue& clue : round.clues) {
    judged.push_back(judge_guess(clue.guess, position, attempts_left, solver));
    position = position.after(clue);
    --attempts_left;
  }
  if (round.outcome == Outcome::won)
    judged.push_back(judge_guess(round.secret, position, attempts_left, solver));
  return judged;
}

std::string review_liar_round(const LiarRound& round, Page page, Key key) {
  ReviewTable table{
      {}, "Key: safe = it left you a certain win; risky = only another guess would have."};
  LieSolver solver;
  const std::vector<JudgedGuess> judged = judge_guesses(round, solver);
  const std::optional<std::size_t> lie = find_lie(round.clues, round.secret);
  LiePosition position;
  for (std::size_t index = 0; index < round.clues.size(); ++index) {
    const Clue& clue = round.clues[index];
    position = position.after(clue);
    table.rows.push_back({std::to_string(clue.guess),
                          "too " + std::string(name_of(clue.said)) + (index == lie ? " (lie)" : ""),
                          std::to_string(position.possible().size()), "",
                          verdict_on(judged[index])});
  }
  if (round.outcome == Outcome::won)
    table.rows.push_back(
        {std::to_string(round.secret), "correct", "", "", verdict_on(judged.back())});
  return lay_out(table, page, key) + liar_closing(judged, round.outcome, page, solver);
}

}  // namespace number_guesser
