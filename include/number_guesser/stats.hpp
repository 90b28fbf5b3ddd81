// Rounds to totals, totals to text.
#pragma once

#include <map>
#include <memory>

#include "number_guesser/text.hpp"

namespace number_guesser {

class Totals;

class Stats {
 public:
  Stats();
  Stats(const Stats& other);
  Stats& operator=(const Stats& other);
  ~Stats();

  /// Rounds come in the order they were played.
  void add(const Result& result);

  /// Whole lines that fit 80 columns.
  [[nodiscard]] std::string describe(Colour colour) const;

 private:
  std::unique_ptr<Totals> totals_;  ///< Behind a pointer, so new games need not touch this header.
};

}  // namespace number_guesser
