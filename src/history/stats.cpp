#include "number_guesser/stats.hpp"

#include <algorithm>
#include <tuple>

#include "io/require.hpp"

namespace number_guesser {
namespace {

using std::to_string;

/// Later ranges share one entry, so that memory is bounded whatever the file holds.
constexpr std::size_t most_custom_entries = 1000;

std::string heading_for(const Rules& rules) {
  const std::string name = rules.difficulty ? ' ' + std::string(name_of(*rules.difficulty)) : "";
  return "Custom" + name + ", " + to_string(rules.range.low) + " to " +
         to_string(rules.range.high) + " in " + count_of(*rules.attempts, "attempt", "attempts");
}

std::string bar_chart(const std::map<Number, Number>& counts) {
  constexpr Number longest_bar = 40;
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

}  // namespace

bool Stats::ListingOrder::operator()(const Rules& left, const Rules& right) const {
  const auto key = [](const Rules& rules) {
    return std::tuple(!rules.difficulty, rules.range.low, rules.range.high, *rules.attempts);
  };
  return key(left) < key(right);
}

bool Stats::ListingOrder::operator()(MemoryRules left, MemoryRules right) const {
  return std::tie(left.direction, left.difficulty) < std::tie(right.direction, right.difficulty);
}

void Stats::CustomTotals::add(const Result& result) {
  ++played;
  streak = result.outcome == Outcome::won ? streak + 1 : 0;
  longest_streak = std::max(longest_streak, streak);
  if (result.outcome != Outcome::won) return;
  ++won;
  ++wins_by_guesses[result.score];
}

std::string Stats::CustomTotals::describe() const {
  std::string text = "  " + to_string(played) + " played, " + percent(won, played) + " won\n";
  text += "  Winning streak: current " + to_string(streak) + ", longest " +
          to_string(longest_streak) + '\n';
  if (won == 0) return text;
  return text + "  Fewest guesses: " + to_string(wins_by_guesses.begin()->first) +
         "\n  Guesses per win:\n" + bar_chart(wins_by_guesses);
}

void Stats::add(const Result& result) {
  if (const auto* rules = std::get_if<Rules>(&result.rules))
    require(rules->feedback == Feedback::line || rules->attempts,
            "a coached round needs a limit on attempts");
  if (const auto* memory = std::get_if<MemoryRules>(&result.rules)) {
    MemoryTotals& totals = memory_[*memory];
    ++totals.runs;
    totals.best = std::max(totals.best, result.score);
  } else if (const auto& rules = std::get<Rules>(result.rules); rules.feedback == Feedback::line) {
    ++classic_rounds_;
    classic_guesses_ += result.score;
  } else if (custom_.size() < most_custom_entries || rules.difficulty || custom_.contains(rules)) {
    custom_[rules].add(result);
  } else {
    other_custom_.add(result);
  }
}

std::string Stats::describe(Colour colour) const {
  std::string text;
  const auto section = [&](const std::string& heading, const std::string& lines) {
    if (!text.empty()) text += '\n';
    text += paint(heading, Tone::heading, colour) + '\n' + lines;
  };
  if (classic_rounds_ > 0) {
    const Number tenths = (20 * classic_guesses_ + classic_rounds_) / (2 * classic_rounds_);
    section("Classic", "  " + count_of(classic_rounds_, "round", "rounds") + ", " +
                           to_string(tenths / 10) + '.' + to_string(tenths % 10) +
                           " guesses on average\n");
  }
  for (const auto& [rules, totals] : custom_) section(heading_for(rules), totals.describe());
  if (other_custom_.played > 0) section("Custom, all other ranges", other_custom_.describe());
  std::string runs;
  for (const auto& [rules, totals] : memory_) {
    runs += rules.direction == Direction::forward ? "  forward  " : "  backward ";
    runs += align_left(std::string(name_of(rules.difficulty)), 8) +
            count_of(totals.runs, "run", "runs");
    runs += totals.best > 0 ? ", highest level " + to_string(totals.best) + '\n'
                            : ", no level cleared yet\n";
  }
  if (!runs.empty()) section("Memory", runs);
  return text.empty() ? "No rounds in the history yet. Play one with: number_guesser\n" : text;
}

}  // namespace number_guesser
