#include "coach/lie_review.hpp"

#include <algorithm>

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

/// There are no more `columns` than numbers.
std::string render_part(const LiePosition& position, Range numbers, Number columns) {
  std::string text;
  for (Number column = 0; column < columns; ++column) {
    const Number first = numbers.low + column * numbers.size() / columns;
    const Number end = numbers.low + (column + 1) * numbers.size() / columns;
    Fit best = Fit::ruled_out;
    for (Number number = first; number < end; ++number)
      best = std::min(best, position.fit_of(number));
    text += mark_for(best);
  }
  return text;
}

constexpr std::size_t picture_columns = 20;

JudgedGuess judge_guess(Number guess, const std::vector<Number>& safe) {
  if (safe.empty()) return {guess, Safety::luck, safe};
  const bool is_safe = std::count(safe.begin(), safe.end(), guess) > 0;
  return {guess, is_safe ? Safety::safe : Safety::risky, safe};
}

std::string verdict_on(const JudgedGuess& judged) {
  switch (judged.safety) {
    case Safety::safe: return "safe";
    case Safety::risky: return "risky (safe: " + as_runs(judged.safe_guesses) + ')';
    case Safety::luck: break;
  }
  return "luck";
}

/// Every round begins with a certain win, so only a risky guess can lead to luck or a loss.
std::string earned_or_not(const std::vector<JudgedGuess>& guesses, Outcome outcome) {
  for (std::size_t index = 0; index < guesses.size(); ++index) {
    if (guesses[index].safety != Safety::risky) continue;
    const std::string which =
        "guess " + std::to_string(index + 1) + " (" + std::to_string(guesses[index].guess) + ')';
    if (outcome == Outcome::won)
      return "You won with luck: after " + which + ", other answers could have beaten you.";
    return "This loss was not just bad luck: a win was certain until " + which + '.';
  }
  return "You earned this win: every guess was safe.";
}

}  // namespace

std::string render_position(const LiePosition& position, Number guess, std::size_t width) {
  const Range below{1, guess - 1};
  const Range above{guess + 1, classic_range.high};
  const Number others = below.size() + above.size();
  const Number columns = std::clamp<Number>(static_cast<Number>(width) - 1, 2, others);
  // Each side gets its share, and at least one column if it has a number at all.
  Number columns_below = below.size() * columns / others;
  if (below.size() > 0 && columns_below == 0) columns_below = 1;
  return render_part(position, below, columns_below) + '|' +
         render_part(position, above, columns - columns_below);
}

std::string describe_position(const LiePosition& position, std::size_t width) {
  const std::vector<Number> if_honest = position.numbers_that_fit(Fit::every_answer);
  const std::string if_lied = as_runs(position.numbers_that_fit(Fit::all_but_one)) + '.';
  if (if_honest.empty()) return wrap("I must have lied, and cannot again: " + if_lied, width);
  return wrap(two_sentences("If I have not lied: " + as_runs(if_honest) + '.',
                            "If I have: " + if_lied, width),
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

std::vector<JudgedGuess> judge_guesses(const LiarRound& round) {
  LieSolver solver;
  LiePosition position;
  std::vector<JudgedGuess> judged;
  Number attempts_left = round.attempts;
  for (const Clue& clue : round.clues) {
    judged.push_back(judge_guess(clue.guess, solver.safe_guesses(position, attempts_left)));
    position = position.after(clue);
    --attempts_left;
  }
  if (round.outcome == Outcome::won)
    judged.push_back(judge_guess(round.secret, solver.safe_guesses(position, attempts_left)));
  return judged;
}

std::string review_liar_round(const LiarRound& round, Page page, Key key) {
  ReviewTable table{{},
                    "Key: safe = a win was still certain, whatever I answered.\n"
                    "     risky = it was not, but another guess would have kept it certain.\n"
                    "     luck = no guess could make a win certain any more.",
                    "     Each picture is the line from 1 to 80, made smaller."};
  const std::vector<JudgedGuess> judged = judge_guesses(round);
  const std::optional<std::size_t> lie = find_lie(round.clues, round.secret);
  LiePosition position;
  for (std::size_t index = 0; index < round.clues.size(); ++index) {
    const Clue& clue = round.clues[index];
    position = position.after(clue);
    table.rows.push_back({std::to_string(clue.guess),
                          "too " + std::string(name_of(clue.said)) + (index == lie ? " (lie)" : ""),
                          std::to_string(position.possible().size()),
                          render_position(position, clue.guess, picture_columns),
                          verdict_on(judged[index])});
  }
  if (round.outcome == Outcome::won)
    table.rows.push_back(
        {std::to_string(round.secret), "correct", "", "", verdict_on(judged.back())});
  return lay_out(table, page, key) + wrap(earned_or_not(judged, round.outcome), page.width);
}

}  // namespace number_guesser
