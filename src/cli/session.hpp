// One run of the program: its console and scorebook, the game being played and the next one.
#pragma once

#include "games/game.hpp"
#include "history/scorebook.hpp"

namespace number_guesser {

/// What a session needs from outside, so that a test can stand in for all of it.
struct Surroundings {
  std::istream& in;
  std::ostream& out;
  terminal::Traits traits;
  Warn warn;
  std::function<Date()> today;
  std::function<int()> terminal_width = {};
  std::function<int()> terminal_height = {};
};

/// False for a round that was quit, unless it is a memory run that had cleared a level.
[[nodiscard]] bool has_score(const Result& result);

class Session {
 public:
  Session(const Options& launch, Surroundings world);
  Session(const Session&) = delete;  // Its console and its games refer to it.

  /// True if a game was launched, and again whenever the player leaves one by naming another.
  bool has_next_game() const { return next_.has_value(); }

  /// For the next game: the value of --seed, or else a random one.
  [[nodiscard]] std::uint64_t next_seed() const;

  /// Calls the `start` in that game's row. Nothing if the player leaves while it is being set up.
  [[nodiscard]] std::optional<Game> start_next_game(NumberGuesser& guesser);

  /// Saves a round, unless it has no score, was practice or saving is off.
  void record(const Result& result, Turn turn);

  /// Shows the help, the version or the stats. At launch, a history that cannot be read throws.
  void reply_to(const Options& question, Moment moment);

  Console& console() { return console_; }
  Scorebook& scorebook() { return scorebook_; }

 private:
  void show_stats(Moment moment);
  Reaction react_to(std::string_view answer);
  Reaction follow(const Options& typed);
  std::string way_out(std::string_view refused_line) const;

  const Options launch_;  ///< Its flags for the whole sitting hold in every game.
  Surroundings world_;
  Colour colour_;
  Console console_;
  Scorebook scorebook_;
  Options playing_;
  std::optional<Options> next_;
  std::string reply_to_own_name_;
  bool has_explained_practice_ = false;
};

}  // namespace number_guesser
