// Rounds to totals, totals to text.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "number_guesser/text.hpp"

namespace number_guesser {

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
  // Defined in the source, so that a new game need not touch this header.
  struct Contents;
  std::unique_ptr<Contents> contents_;
};

}  // namespace number_guesser
