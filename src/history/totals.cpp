#include "history/totals.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <string>
#include <tuple>
#include <variant>

#include "io/wording.hpp"

namespace number_guesser {
namespace {

using std::to_string;

/// Later ranges share one entry, so that memory is bounded whatever the file holds.
constexpr std::size_t most_entries = 1000;

std::string hint_note(Hint hint) { return hint == Hint::none ? " with no hint" : ""; }

std::string heading_for(const Rules& rules) {
  std::string heading = rules.feedback == Feedback::liar ? "Liar" : "Custom";
  if (rules.difficulty) heading.append(" ").append(name_of(*rules.difficulty));
  return heading + hint_note(rules.hint) + ", " + to_string(rules.range.low) + " to " +
         to_string(rules.range.high) + " in " + count_of(*rules.attempts, "attempt", "attempts");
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
  text += "  Fewest guesses: " + to_string(record.wins_by_guesses.begin()->first) + '\n';
  if (record.wins_by_guesses.size() == 1) return text;  // One bar would compare nothing.
  return text + "  Guesses per win:\n" + wins_chart(record, page);
}

std::string record_lines(const WinRecord& record, Page page) {
  const std::string streaks =
      to_string(record.streak) + ", longest " + to_string(record.longest_streak);
  return record_lines(record, "Winning streak: current " + streaks, page);
}

std::string average_of(Number total, Number count) {
  const Number tenths = (20 * total + count) / (2 * count);  // Rounded to the nearest.
  return to_string(tenths / 10) + '.' + to_string(tenths % 10);
}

}  // namespace

void WinRecord::add(Outcome outcome, Number guesses) {
  ++played;
  streak = outcome == Outcome::won ? streak + 1 : 0;
  longest_streak = std::max(longest_streak, streak);
  if (outcome != Outcome::won) return;
  ++won;
  ++wins_by_guesses[guesses];
}

void DailyRecord::add(Date puzzle, PuzzleResult result) { results_.try_emplace(puzzle, result); }

std::optional<PuzzleResult> DailyRecord::result_of(Date puzzle) const {
  if (!results_.contains(puzzle)) return std::nullopt;
  return results_.at(puzzle);
}

bool DailyRecord::was_won(Date puzzle) const {
  return results_.contains(puzzle) && results_.at(puzzle).outcome == Outcome::won;
}

WinRecord DailyRecord::wins() const {
  WinRecord record;
  for (const auto& [date, result] : results_) {
    if (!was_won(date - one_day)) record.streak = 0;  // A day with no play breaks it too.
    record.add(result.outcome, result.guesses);
  }
  return record;
}

std::string DailyRecord::streak_line(Date today) const {
  // Count back from the latest day that matters: tomorrow if it was played in another time zone,
  // or else today if it has been played, or else yesterday.
  Date date = today + one_day;
  if (!result_of(date)) date = result_of(today) ? today : today - one_day;
  Number current = 0;
  for (; was_won(date); date -= one_day) ++current;
  return "Daily streak: " + to_string(current) + " (longest " + to_string(wins().longest_streak) +
         ").";
}

bool Totals::ListingOrder::operator()(const Rules& left, const Rules& right) const {
  if (left.feedback != right.feedback) return left.feedback < right.feedback;
  if (left.hint != right.hint) return left.hint < right.hint;
  // The difficulties come before the ranges that were given by hand.
  if (left.difficulty && right.difficulty) return left.difficulty < right.difficulty;
  if (left.difficulty || right.difficulty) return left.difficulty.has_value();
  return std::tie(left.range.low, left.range.high, left.attempts) <
         std::tie(right.range.low, right.range.high, right.attempts);
}

bool Totals::ListingOrder::operator()(MemoryRules left, MemoryRules right) const {
  return std::tie(left.direction, left.difficulty) < std::tie(right.direction, right.difficulty);
}

void Totals::MemoryRecord::add(Number levels) {
  ++runs;
  best = std::max(best, levels);
  last_ten.push_back(levels);
  if (last_ten.size() > 10) last_ten.pop_front();
}

void Totals::add(const Result& result) {
  if (result.puzzle) {
    daily_.add(*result.puzzle, {result.outcome, result.score});
  } else if (const auto* memory = std::get_if<MemoryRules>(&result.rules)) {
    memory_[*memory].add(result.score);
  } else if (const auto& rules = std::get<Rules>(result.rules); rules.feedback == Feedback::line) {
    ++classic_rounds_;
    classic_guesses_ += result.score;
  } else {
    record_for(rules).add(result.outcome, result.score);
  }
}

WinRecord& Totals::record_for(const Rules& rules) {
  if (by_rules_.size() < most_entries || rules.difficulty || by_rules_.contains(rules))
    return by_rules_[rules];
  return other_ranges_[rules.hint];
}

std::string Totals::describe(Page page, Colour colour, Date today) const {
  std::string text;
  const auto add_section = [&](const std::string& heading, const std::string& lines) {
    if (!text.empty()) text += '\n';
    text +=
        paint(wrap(heading, page.width), Tone::heading, colour) + '\n' + wrap(lines, page.width, 4);
  };
  if (classic_rounds_ > 0)
    add_section("Classic", "  " + count_of(classic_rounds_, "round, ", "rounds, ") +
                               average_of(classic_guesses_, classic_rounds_) +
                               " guesses on average\n");
  for (const auto& [rules, record] : by_rules_)
    add_section(heading_for(rules), record_lines(record, page));
  for (const auto& [hint, record] : other_ranges_)
    add_section("Custom" + hint_note(hint) + ", all other ranges", record_lines(record, page));
  const WinRecord puzzles = daily_.wins();
  if (puzzles.played > 0)
    add_section("Daily", record_lines(puzzles, daily_.streak_line(today), page));
  if (!memory_.empty()) add_section("Memory", memory_lines());
  return text;
}

std::string Totals::memory_lines() const {
  std::string text;
  for (const auto& [rules, record] : memory_) {
    text += rules.direction == Direction::forward ? "  forward  " : "  backward ";
    text += align_left(std::string(name_of(rules.difficulty)), 8);
    text += count_of(record.runs, "run, ", "runs, ");
    text += record.best > 0 ? "highest level " + to_string(record.best) : "no level cleared yet";
    if (record.runs > 10) {
      const Number total =
          std::accumulate(record.last_ten.begin(), record.last_ten.end(), Number{0});
      text += ", last ten average " + average_of(total, 10);
    }
    text += '\n';
  }
  return text;
}

}  // namespace number_guesser
