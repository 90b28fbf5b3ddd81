#include "history/daily_record.hpp"

#include <algorithm>

#include "io/require.hpp"

namespace number_guesser {
namespace {

constexpr std::chrono::days one_day{1};
constexpr Date earliest_date = std::chrono::year(0) / 1 / 1;
constexpr Date latest_date = std::chrono::year(9999) / 12 / 31;

}  // namespace

void DailyRecord::add(Date puzzle, PuzzleResult result) {
  require(puzzle >= earliest_date && puzzle <= latest_date,
          "a puzzle's year must be from 0 to 9999");
  require(attempt_limits.contains(result.guesses), "a puzzle's score must be from 1 to 100");
  if (days_.empty()) first_date_ = puzzle;
  for (; puzzle < first_date_; first_date_ -= one_day) days_.push_front({});
  const auto index = static_cast<std::size_t>((puzzle - first_date_).count());
  while (index >= days_.size()) days_.push_back({});
  if (days_[index].guesses == 0)
    days_[index] = {static_cast<std::uint8_t>(result.guesses), result.outcome == Outcome::won};
}

std::optional<PuzzleResult> DailyRecord::result_of(Date puzzle) const {
  const Day day = day_at(puzzle);
  if (day.guesses == 0) return std::nullopt;
  return PuzzleResult{day.won ? Outcome::won : Outcome::lost, day.guesses};
}

void DailyRecord::for_each(const std::function<void(PuzzleResult)>& visit) const {
  for (int index = 0; index < std::ssize(days_); ++index)
    if (const auto result = result_of(first_date_ + index * one_day)) visit(*result);
}

std::string DailyRecord::streak_line(Date today) const {
  // A puzzle that is still to be played today does not break the streak.
  Number current = 0;
  for (Date date = result_of(today) ? today : today - one_day; day_at(date).won; date -= one_day)
    ++current;

  Number longest = 0;
  Number run = 0;
  for (const Day day : days_) {
    run = day.won ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return "Daily streak: " + std::to_string(current) + " (longest " + std::to_string(longest) + ").";
}

DailyRecord::Day DailyRecord::day_at(Date date) const {
  const Number index = (date - first_date_).count();
  return index >= 0 && index < std::ssize(days_) ? days_[static_cast<std::size_t>(index)] : Day{};
}

}  // namespace number_guesser
