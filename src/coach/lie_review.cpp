#include "coach/lie_review.hpp"

#include <algorithm>

#include "coach/lie_solver.hpp"
#include "coach/lie_words.hpp"

namespace number_guesser {
namespace {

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
