// The custom game by brute force, knowing nothing of windows, middles or formulas.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "coach/halving.hpp"

namespace number_guesser {

using Secrets = std::vector<Number>;

inline Secrets all_in(Range range) {
  Secrets secrets;
  for (Number secret = range.low; secret <= range.high; ++secret) secrets.push_back(secret);
  return secrets;
}

/// A number for each thing that the player can be told; 0 is a hit.
inline Number reply_to(Number guess, Number secret, Hint hint) {
  const Number furthest = hint == Hint::within_one ? 2 : 1;
  return std::clamp(secret - guess, -furthest, furthest);
}

inline std::map<Number, Secrets> split_by_reply(const Secrets& secrets, Number guess, Hint hint) {
  std::map<Number, Secrets> by_reply;
  for (const Number secret : secrets) by_reply[reply_to(guess, secret, hint)].push_back(secret);
  return by_reply;
}

/// Counts the secrets that perfect play finds, trying every guess from 1 to `highest`.
class HalvingSearch {
 public:
  HalvingSearch(Number highest, Hint hint) : highest_(highest), hint_(hint) {}

  Number wins_with(const Secrets& secrets, Number attempts, Number guess) {
    Number total = 0;
    for (const auto& [reply, left] : split_by_reply(secrets, guess, hint_))
      total += reply == 0 ? 1 : wins(left, attempts - 1);
    return total;
  }

  Number wins(const Secrets& secrets, Number attempts) {
    if (attempts == 0) return 0;
    Number& best = known_[attempts][secrets];
    if (best > 0) return best;
    for (Number guess = 1; guess <= highest_ && best < std::ssize(secrets); ++guess)
      best = std::max(best, wins_with(secrets, attempts, guess));
    return best;
  }

 private:
  Number highest_;
  Hint hint_;
  std::map<Number, std::map<Secrets, Number>> known_;
};

}  // namespace number_guesser
