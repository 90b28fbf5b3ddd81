// All that the program knows of a game: the row at the end of its source.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "games/options.hpp"
#include "io/dates.hpp"
#include "io/layout.hpp"
#include "os/hold.hpp"

namespace number_guesser {

class Scorebook;
struct GameRow;

inline constexpr std::string_view play_again_prompt = "Play again? (y/n): ";

/// A game's first round is special: it has the fixed secret, and explains its pictures.
enum class Turn { first, later };

struct RoundEnd {
  Outcome outcome = Outcome::quit;
  std::optional<Result> result = std::nullopt;  ///< For the history. Without it nothing is saved.
  std::string_view next_prompt = play_again_prompt;
};

/// Ends a round that is saved under the name in the game's row, unless it was practice or was quit.
/// A round that was won or lost has at least one guess.
inline RoundEnd round_to_save(Outcome outcome, Number guesses) {
  return {outcome, Result{AddedGame{}, outcome, guesses}};  // The name is filled in on saving.
}

/// For a player who might slip out of a round that can be played only once.
struct Reminder {
  std::string reply_to_own_name;  ///< Said in place of starting the game afresh.
  std::string cost_of_leaving;    ///< Empty while leaving costs nothing.
};

/// A game that has been set up.
struct Game {
  std::function<RoundEnd(Turn)> play;  ///< Each call plays one round.

  /// Only the daily has this. It gives a reminder for as long as the puzzle is under way.
  std::function<std::optional<Reminder>()> reminder = {};

  /// Only the daily has this too, as it goes on with liar rounds. It tells whose rules hold now.
  std::function<const GameRow*()> row_in_play = {};
};

/// All that a game is started with. A game may keep these references until it is over.
struct Launch {
  const Options& options;
  Console& console;
  NumberGuesser& guesser;
  Scorebook& scorebook;
  const std::function<Date()>& today;
  const terminal::TakeHold& hold;
};

/// cli/flags.cpp has their names and their meanings, and the man page has an entry for each.
enum class Flag {
  secret,
  line_chars,
  min,
  max,
  attempts,
  difficulty,
  no_hint,
  backward,
  pace,
  one_lie,
  seed,
  history,
  no_save,
  colour,
  no_pictures
};

struct GameRow {
  /// One word in lower case that starts with a letter. At any prompt it starts the game, so it must
  /// be no other game's answer. Keep it to 17 characters, to leave the summaries room in --help.
  /// For its rounds to be saved, use only a to z, digits, - and _.
  std::string_view name;

  /// Its line in --help. Beside a name of 17 characters, 40 columns leave 19 for each word.
  std::string_view summary;

  std::string_view rules = {};                    ///< The reply to `help`.
  std::string (*more_rules)(Pictures) = nullptr;  ///< The rest, where it has to be worked out.
  std::initializer_list<Flag> flags = {};         ///< Besides those that every game takes.
  Range secrets = widest_range;                   ///< What --secret may be.

  /// Throws UsageError for flags that are fine alone but not together, such as --min 9 --max 1.
  /// It also fills in what they imply.
  void (*check_flags)(Options&) = nullptr;

  /// Sets the game up; nothing if the player leaves meanwhile. Null for `stats`, which is no game.
  std::optional<Game> (*start)(const Launch&) = nullptr;

  bool is_game() const { return start != nullptr; }
  std::string rules_for(Pictures pictures) const {
    return std::string(rules) + (more_rules != nullptr ? more_rules(pictures) : "");
  }
};

// Each is defined at the end of its game's source, and listed in cli/commands.cpp.
extern const GameRow classic_game;
extern const GameRow custom_game;
extern const GameRow memory_game;
extern const GameRow liar_game;
extern const GameRow daily_game;
extern const GameRow reverse_game;

/// A secret that the command line has fixed holds for the first round only.
inline std::optional<Number> secret_for(Turn turn, const Options& options) {
  return turn == Turn::first ? options.known.secret : std::nullopt;
}

/// True if a person at a terminal has switched to another game before making any guess. The game
/// must then say nothing about the round, and nothing is saved.
inline bool is_passed_over(const Console& console, Number guesses) {
  return guesses == 0 && console.is_switching();
}

/// Pictures and verdicts are explained in the first round only.
inline Key key_for(Turn turn) { return turn == Turn::first ? Key::shown : Key::hidden; }

/// Why a round is practice, which is not saved and sets no record; nothing if it counts.
inline std::optional<std::string_view> why_practice(const Options& options, Turn turn,
                                                    Secrecy secrecy) {
  if (options.seed) return "--seed fixes the numbers";
  if (options.pace) return "--pace sets the speed";
  if (secret_for(turn, options)) return "--secret fixes the number";
  if (secrecy == Secrecy::revealed) return "the number was revealed";
  return std::nullopt;
}

/// For the flag check of a game that takes --min and --max.
inline void check_not_empty(Range range) {
  if (range.size() == 0)
    throw UsageError("--max " + std::to_string(range.high) + " is below --min " +
                     std::to_string(range.low));
}

}  // namespace number_guesser
