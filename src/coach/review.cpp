#include "number_guesser/review.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "io/require.hpp"
#include "number_guesser/coach.hpp"
#include "number_guesser/text.hpp"

namespace number_guesser {
namespace {

using std::to_string;

struct TableRow {
  std::string guess, answer, count, window, verdict;
};

std::string describe(Answer answer) {
  constexpr std::array words{"correct", "too LOW", "1 too LOW", "too HIGH", "1 too HIGH"};
  return words[static_cast<std::size_t>(answer)];
}

std::string describe(const Judgement& judgement, Range window) {
  const auto [verdict, before, after] = judgement;
  if (verdict == Verdict::best) return "best";
  if (verdict == Verdict::fine) return "fine (middle: " + to_string(middle(window)) + ')';
  std::string from = percent(before, window.size());
  std::string to = percent(after, window.size());
  if (from == to) {  // Rounding would hide the loss.
    from = to_string(before);
    to = to_string(after) + " in " + to_string(window.size());
  }
  return "chance " + from + " -> " + to + "; better: " + to_string(middle(window));
}

/// The bar stands for the whole range, and `#` for the window in it.
std::string picture(Range window, Range range) {
  constexpr Number cells = 10;
  const Number numbers = range.size();
  assert(numbers > 0);
  const Number first = (window.low - range.low) * cells / numbers;
  const Number last = ((window.high - range.low + 1) * cells - 1) / numbers;
  std::string text = "[";
  for (Number cell = 0; cell < cells; ++cell) text += Range{first, last}.contains(cell) ? '#' : '.';
  text += ']';
  // Longer numbers would leave the verdict no room.
  if (range.low < -9'999 || range.high > 99'999) return text;
  text += ' ' + to_string(window.low);
  return window.size() == 1 ? text : text + ".." + to_string(window.high);
}

std::string tabulate(const std::vector<TableRow>& rows) {
  const auto widest = [&](std::string TableRow::*cell) {
    std::size_t width = 0;
    for (const TableRow& row : rows) width = std::max(width, (row.*cell).size());
    return width;
  };
  const std::size_t guess_width = widest(&TableRow::guess);
  const std::size_t answer_width = widest(&TableRow::answer);
  const std::size_t count_width = widest(&TableRow::count);
  const std::size_t window_width = widest(&TableRow::window);
  std::string table;
  for (const TableRow& row : rows) {
    std::string line =
        align_right(row.guess, guess_width) + "  " + align_left(row.answer, answer_width) + "  " +
        align_right(row.count, count_width) + ' ' + align_left(row.window, window_width) + "  ";
    const std::size_t indent = line.size();
    line += row.verdict;
    // A verdict that does not fit goes on in its own column below.
    while (line.size() > page_width) {
      const std::size_t space =
          line.rfind(' ', std::min<std::size_t>(line.find(" better", indent), page_width));
      table += line.substr(0, space) + '\n';
      line.replace(0, space + 1, indent, ' ');
    }
    table += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

std::string skill_or_luck(Outcome outcome, Verdict worst, bool win_was_certain) {
  if (worst == Verdict::costly)
    return outcome == Outcome::won
               ? "You won with good luck: guessing the middle would have needed less of it."
               : "Guessing the middle each time would have given you a better chance.";
  const std::string skill =
      worst == Verdict::best ? "You played perfectly" : "You always kept the best chance";
  if (outcome == Outcome::lost) return skill + ": losing was just bad luck.";
  return skill + (win_was_certain ? ", and needed no luck." : ", and the odds went your way.");
}

}  // namespace

std::string describe_odds(Range range, Number attempts) {
  require_playable(range, attempts);
  const Number wins = best_wins(range.size(), attempts);
  if (wins == range.size()) return "Perfect play always wins.";
  return "Perfect play wins " + percent(wins, range.size()) + " of the time; " +
         to_string(attempts_for_certainty(range.size())) + " attempts would make it certain.";
}

std::string review_round(Range range, Number attempts, Number secret,
                         std::span<const Number> guesses, Secrecy secrecy) {
  require_playable(range, attempts);
  require(range.contains(secret), "the secret is outside the range");
  require(!guesses.empty(), "a review needs at least one guess");
  require(std::ssize(guesses) <= attempts, "there are more guesses than attempts");
  const bool win_was_certain = best_wins(range.size(), attempts) == range.size();
  std::vector<TableRow> rows{{"Guess", "Answer", "Left", "Where (#)", "Your choice"},
                             {"", "at first", to_string(range.size()), picture(range, range), ""}};
  Range window = range;
  Verdict worst = Verdict::best;
  for (const Number guess : guesses) {
    const Judgement judgement = judge(window, attempts--, guess);
    const Answer answer = answer_to(guess, secret);
    const Range after = still_possible(window, guess, answer);
    rows.push_back({to_string(guess), describe(answer), to_string(after.size()),
                    picture(after, range), describe(judgement, window)});
    worst = std::max(worst, judgement.verdict);
    window = after;
  }
  std::string text = "Review: a guess in the middle of the numbers left always halves them.\n";
  text += tabulate(rows);
  text += "(best = the middle; fine = off the middle, but as good a chance of winning)\n";
  if (secrecy == Secrecy::revealed)
    return text + "The number was revealed, so this round was practice, not skill or luck.";
  const Outcome outcome = guesses.back() == secret ? Outcome::won : Outcome::lost;
  return text + skill_or_luck(outcome, worst, win_was_certain);
}

}  // namespace number_guesser
