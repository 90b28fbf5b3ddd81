// Pure: rounds to totals, totals to text.
#pragma once

#include <map>

#include "number_guesser/text.hpp"

namespace number_guesser {

class Stats {
 public:
  /// Rounds come in the order they were played.
  void add(const Result& result);

  /// Whole lines that fit 80 columns.
  [[nodiscard]] std::string describe(Colour colour) const;

 private:
  struct CustomTotals {
    Number played = 0;
    Number won = 0;
    Number streak = 0;
    Number longest_streak = 0;
    std::map<Number, Number> wins_by_guesses;

    void add(const Result& result);
    std::string describe() const;
  };
  struct MemoryTotals {
    Number runs = 0;
    Number best = 0;
  };
  struct ListingOrder {
    bool operator()(const Rules& left, const Rules& right) const;
    bool operator()(MemoryRules left, MemoryRules right) const;
  };

  Number classic_rounds_ = 0;
  Number classic_guesses_ = 0;
  std::map<Rules, CustomTotals, ListingOrder> custom_;
  CustomTotals other_custom_;
  std::map<MemoryRules, MemoryTotals, ListingOrder> memory_;
};

}  // namespace number_guesser
