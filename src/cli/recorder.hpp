// Decides which rounds are saved, and counts the others with the reason for each.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "games/game.hpp"
#include "history/scorebook.hpp"

namespace number_guesser {

/// For each reason why rounds of this sitting were not saved, how many there are.
using UnsavedRounds = std::map<std::string, Number>;

class Recorder {
 public:
  Recorder(Options launch, Scorebook& scorebook, Warn warn, std::function<Date()> today);

  /// `playing` is what the round's game was started with.
  void record(const RoundEnd& end, const Options& playing, Turn turn);

  [[nodiscard]] UnsavedRounds unsaved() const;

 private:
  void save(const Result& result, const std::string& game);
  void record_practice(const Result& result, std::string_view reason);

  Options launch_;
  Scorebook* scorebook_;
  Warn warn_;
  std::function<Date()> today_;
  UnsavedRounds unsaved_;  ///< Without failed saves, which the scorebook counts.
  bool has_explained_practice_ = false;
};

}  // namespace number_guesser
