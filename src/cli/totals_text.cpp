#include "cli/totals_text.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <numeric>
#include <string>

#include "io/wording.hpp"

namespace number_guesser {
namespace {

using std::to_string;

std::string hint_note(Hint hint) { return hint == Hint::none ? " with no hint" : ""; }

std::string heading_for(const Rules& rules) {
  std::string heading = rules.feedback == Feedback::liar ? "Liar" : "Custom";
  if (rules.difficulty) heading.append(" ").append(name_of(*rules.difficulty));
  return heading + hint_note(rules.hint) + ", " + to_string(rules.range.low) + " to " +
         to_string(rules.range.high) + " in " + count_of(*rules.attempts, "attempt", "attempts");
}

/// "Coin" for "coin". An added game's name starts with a letter in lower case.
std::string with_capital(std::string name) {
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return name;
}

std::string wins_in_words(const std::map<Number, Number>& wins_by_guesses) {
  std::string text;
  for (const auto& [guesses, wins] : wins_by_guesses)
    text += "    " + count_of(guesses, "guess: ", "guesses: ") + count_of(wins, "win\n", "wins\n");
  return text;
}

/// The bars shrink to fit the page.
std::string wins_chart(const WinRecord& record, Page page) {
  const std::map<Number, Number>& counts = record.wins_by_guesses;
  const Number room = static_cast<Number>(page.width) - 8 - std::ssize(to_string(record.won));
  const Number longest_bar = std::min<Number>(room, 40);
  if (page.pictures == Pictures::off || longest_bar < 10) return wins_in_words(counts);

  Number scale = longest_bar;
  for (const auto& [guesses, wins] : counts) scale = std::max(scale, wins);
  std::string chart;
  for (Number guesses = counts.begin()->first; guesses <= counts.rbegin()->first; ++guesses) {
    const Number wins = counts.contains(guesses) ? counts.at(guesses) : 0;
    const auto length = static_cast<std::size_t>((wins * longest_bar + scale - 1) / scale);
    chart += align_right(to_string(guesses), 5) + " |" + std::string(length, '#') + ' ' +
             to_string(wins) + '\n';
  }
  return chart;
}

std::string record_lines(const WinRecord& record, const std::string& streak_line, Page page) {
  std::string text =
      "  " + to_string(record.played) + " played, " + percent(record.won, record.played) + " won\n";
  text += "  " + streak_line + '\n';
  if (record.won == 0) return text;
  text += "  Fewest guesses: " + to_string(record.fewest_guesses) + '\n';
  if (record.wins_by_guesses.size() > 1)  // One bar would compare nothing.
    text += "  Guesses per win:\n" + wins_chart(record, page);
  if (record.longer_wins > 0)
    text += "  Wins with over " + to_string(WinRecord::most_guesses_listed) +
            " guesses: " + to_string(record.longer_wins) + '\n';
  return text;
}

/// Why a figure that follows the order of the rounds is withheld.
enum class Doubt { none, unread_rounds, backward_dates };

Doubt doubt_about(const DateOrder& dates, const Totals& totals) {
  if (totals.knowledge == Knowledge::partial) return Doubt::unread_rounds;
  return dates.runs_backwards(totals.all_dates) ? Doubt::backward_dates : Doubt::none;
}

std::string winning_streak_line(const WinRecord& record, Doubt doubt) {
  if (doubt == Doubt::unread_rounds)
    return "Winning streak: unknown until your saved rounds can be read.";
  if (doubt == Doubt::backward_dates) return "Winning streak: unknown";
  return "Winning streak: current " + to_string(record.streak) + ", longest " +
         to_string(record.longest_streak);
}

std::string repeats_line(Number plays) {
  if (plays == 0) return "";
  return "  " +
         count_of(plays, "more play of the same date is", "more plays of the same dates are") +
         " not counted.\n";
}

std::string average_of(Number total, Number count) {
  const Number tenths = (20 * total + count) / (2 * count);  // Rounded to the nearest.
  return to_string(tenths / 10) + '.' + to_string(tenths % 10);
}

std::string memory_lines(const Totals& totals) {
  std::string text;
  for (const auto& [rules, record] : totals.memory) {
    text += rules.direction == Direction::forward ? "  forward  " : "  backward ";
    text += align_left(std::string(name_of(rules.difficulty)), 8);
    text += count_of(record.runs, "run, ", "runs, ");
    text += record.best > 0 ? "highest level " + to_string(record.best) : "no level cleared yet";
    if (record.has_last_ten() && doubt_about(record.dates, totals) == Doubt::none) {
      const Number total =
          std::accumulate(record.last_ten.begin(), record.last_ten.end(), Number{0});
      text += ", last ten average " + average_of(total, 10);
    }
    text += '\n';
  }
  return text;
}

}  // namespace

std::string describe_totals(const Totals& totals, Page page, Colour colour, Date today) {
  std::string text;
  const auto add_section = [&](const std::string& heading, const std::string& lines) {
    if (!text.empty()) text += '\n';
    text +=
        paint(wrap(heading, page.width), Tone::heading, colour) + '\n' + wrap(lines, page.width, 4);
  };
  const auto add_wins = [&](const std::string& heading, const WinRecord& record) {
    const std::string streak_line = winning_streak_line(record, doubt_about(record.dates, totals));
    add_section(heading, record_lines(record, streak_line, page));
  };
  if (totals.classic_rounds > 0)
    add_section("Classic", "  " + count_of(totals.classic_rounds, "round, ", "rounds, ") +
                               average_of(totals.classic_guesses, totals.classic_rounds) +
                               " guesses on average\n");
  for (const auto& [rules, record] : totals.by_rules) add_wins(heading_for(rules), record);
  for (const auto& [hint, record] : totals.other_ranges)
    add_wins("Custom" + hint_note(hint) + ", all other ranges", record);
  const WinRecord puzzles = totals.daily.wins();
  if (puzzles.played > 0)
    add_section("Daily", record_lines(puzzles, totals.daily.streak_line(today), page) +
                             repeats_line(totals.repeated_puzzles));
  if (!totals.memory.empty()) add_section("Memory", memory_lines(totals));
  for (const auto& [name, record] : totals.added_games) add_wins(with_capital(name), record);
  if (totals.other_games.played > 0) add_wins("All other games", totals.other_games);
  return text;
}

}  // namespace number_guesser
