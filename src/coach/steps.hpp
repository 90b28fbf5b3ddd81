// Pure: a custom round, replayed guess by guess.
#pragma once

#include <vector>

#include "coach/halving.hpp"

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

[[nodiscard]] std::vector<Step> steps_of(const CustomRound& round);

}  // namespace number_guesser
