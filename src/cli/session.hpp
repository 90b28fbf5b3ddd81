// One run of the program: its console and scorebook, the game being played and the next one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "cli/moment.hpp"
#include "cli/recorder.hpp"
#include "games/game.hpp"
#include "history/scorebook.hpp"

namespace number_guesser {

/// The streams, the terminal and the date, passed in so that a test can stand in for them. A
/// session uses the real files and the real environment, so a test points it at a scratch folder.
struct Surroundings {
  std::istream& in;
  std::ostream& out;
  terminal::Traits traits;
  Warn warn;
  std::function<Date()> today;
  terminal::TakeHold hold;
  std::function<int()> terminal_width;
  std::function<int()> terminal_height;
  std::filesystem::path folder_for_spares;  ///< Empty if there is none.
};

class Session {
 public:
  Session(const Options& launch, Surroundings world);
  Session(const Session&) = delete;  // Its console and its games refer to it.
  Session& operator=(const Session&) = delete;

  /// True if a game was launched, and again whenever the player leaves one by naming another.
  bool has_next_game() const { return next_.has_value(); }

  /// For the next game: the value of --seed, or else a random one.
  [[nodiscard]] std::uint64_t next_seed() const;

  /// Calls the `start` in that game's row. Nothing if the player leaves while it is being set up.
  [[nodiscard]] std::optional<Game> start_next_game(NumberGuesser& guesser);

  /// Saves a round, unless it has no score, was practice or saving is off.
  void record(const RoundEnd& end, Turn turn);

  /// Shows the help, the version or the stats. At launch, a history that cannot be read throws its
  /// `HistoryError`.
  void reply_to(const Options& question, Moment moment);

  Console& console() { return console_; }
  Scorebook& scorebook() { return scorebook_; }

 private:
  /// A line that would have cost the player the round, and was not followed.
  struct DoubtedLine {
    std::string answer;
    Number line_number;
  };

  /// A mistyped --history would otherwise start a new player without a word.
  void mention_missing_history();

  void show_stats(Moment moment);

  /// Sees every answer before the game does, and deals with those that are commands.
  Reaction react_to(std::string_view answer);

  /// Does what a typed command line asks. `answer` is that line, tidied.
  Reaction follow(const Options& typed, std::string_view answer);

  /// True unless leaving costs something and a person has not yet typed `answer` twice in a row.
  /// They are then asked to.
  bool confirm_leaving(std::string_view answer);

  /// The dim text below a refusal.
  std::string way_out(std::string_view refused_line) const;

  /// Help offers other games, so it must not hide what leaving this one would cost.
  void show_help(const std::string& text);

  const GameRow& row_of_game() const;
  std::optional<Reminder> reminder() const;
  std::string cost_of_leaving() const;  ///< Empty if leaving costs nothing.

  const Options launch_;  ///< Its flags for the whole sitting hold in every game.
  Surroundings world_;
  Colour colour_;
  Console console_;
  Scorebook scorebook_;
  Recorder recorder_;
  Options playing_;
  std::optional<Game> game_;  ///< Once `playing_` has been set up.
  std::optional<Options> next_;
  std::optional<DoubtedLine> doubted_;
};

}  // namespace number_guesser
