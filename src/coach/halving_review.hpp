// Pure: what the coach says before and after a custom round.
#pragma once

#include <string>
#include <vector>

#include "coach/halving.hpp"
#include "coach/review_table.hpp"

namespace number_guesser {

struct CustomRound {
  Range range;
  Number attempts = 0;
  Hint hint = Hint::within_one;
  Number secret = 0;
  std::vector<Number> guesses = {};
  Secrecy secrecy = Secrecy::kept;
};

enum class Choice { best, fine, ruled_out, costly };

/// One guess, with all that the review says about it.
struct Step {
  Number guess;
  Answer answer;
  Range before;
  Range after;
  Judgement judgement;
  Choice choice;
};

[[nodiscard]] std::string describe_odds(Range range, Number attempts, Hint hint);

/// The round has at least one guess.
[[nodiscard]] std::string review_round(const CustomRound& round, Page page, Key key);

}  // namespace number_guesser
