// Every game's help text and its way to start. Each game is in the source file of its name.
#pragma once

#include <functional>

#include "coach/lie_review.hpp"
#include "history/scorebook.hpp"
#include "number_guesser/memory.hpp"
#include "number_guesser/questions.hpp"

namespace number_guesser {

inline constexpr std::string_view play_again_prompt = "Play again? (y/n): ";

/// A game's first round is special: it has the fixed secret, and explains its pictures.
enum class Turn { first, later };

struct RoundEnd {
  Outcome outcome = Outcome::quit;
  std::optional<Result> result = std::nullopt;  ///< For the history, if the game keeps scores.
  std::string_view next_prompt = play_again_prompt;
};

/// A game that has been set up. Each call plays one round.
using Game = std::function<RoundEnd(Turn)>;

/// A secret that the command line has fixed holds for the first round only.
inline std::optional<Number> secret_for(Turn turn, std::optional<Number> first_secret) {
  return turn == Turn::first ? first_secret : std::nullopt;
}

/// Pictures and verdicts are explained in the first round only.
inline Key key_for(Turn turn) { return turn == Turn::first ? Key::shown : Key::hidden; }

// Classic. Its round is `NumberGuesser::play_classic_round`.

inline constexpr const char* classic_help =
    "Guess my number, from 1 to 80. After a miss I say too LOW or too HIGH. Unless pictures are "
    "off, I also draw a line with one column per number: | is your guess and ^ is my number.";

// Custom.

inline constexpr const char* custom_help =
    "Guess my number before your attempts run out. I say too LOW or too HIGH. Try the middle of "
    "what is still possible.\n"
    "Unless you started with --no-hint, I add \"within 1\" when you are next to it, so a miss "
    "without those words rules out the neighbour too.\n"
    "To cheat, type reveal (or -1, if that is outside the range).";

/// What was chosen before the game began. A difficulty settles the range and the attempts.
struct CustomChoices {
  std::optional<Difficulty> difficulty;
  KnownNumbers known;
  std::optional<Number> attempts;
  Hint hint = Hint::within_one;
};

/// Asks for what has not been chosen; nothing if the player leaves.
[[nodiscard]] std::optional<Game> start_custom(Console& console, NumberGuesser& guesser,
                                               const CustomChoices& choices);

/// Says the range, the attempts and the odds.
void open_custom_round(Console& console, const Rules& rules);

/// Takes the guesses of a round that has been opened, and reviews them.
[[nodiscard]] Result play_custom_round(Console& console, const Rules& rules, Number secret,
                                       Turn turn);

// Memory.

inline constexpr const char* memory_help =
    "I show some two-digit numbers and hide them; you type them in order (in reverse with "
    "--backward). Use spaces, commas, several lines or nothing between them.\n"
    "Each of the 13 levels has one number more, and one wrong number ends the run.";

/// Practice sets no record.
enum class Stakes { record, practice };

struct MemoryChoices {
  std::optional<Difficulty> difficulty;
  Direction direction = Direction::forward;
  std::optional<std::chrono::milliseconds> pace;
  Stakes stakes = Stakes::record;
};

/// Asks for the difficulty if it has not been chosen; nothing if the player leaves.
[[nodiscard]] std::optional<Game> start_memory(Console& console, NumberGuesser& guesser,
                                               Scorebook& scorebook, const MemoryChoices& choices);

/// One run. `best` is the level to beat, or 0 if none has been cleared.
[[nodiscard]] Result play_levels(Console& console, NumberGuesser& guesser, MemoryRules rules,
                                 const Timing& timing, Number best, Stakes stakes);

// Liar.

inline constexpr const char* liar_help =
    "Guess my number, from 1 to 80. I say too LOW or too HIGH, and one such answer may be a lie. "
    "A repeated guess costs an attempt too.\n";

/// The help goes on with this, or with `liar_words_help` if pictures are off.
inline constexpr const char* liar_marks_help =
    "After each miss I show which numbers fit every answer (#) and which fit all but one (+). "
    "The rest (.) are ruled out.\n"
    "A rule that always wins in 10: count each # as three +, and guess where that total splits in "
    "half.";

inline constexpr const char* liar_words_help =
    "After each miss I list the numbers that are left if I have not lied, and those if I have.\n"
    "A rule that always wins in 10: count each number of the first list three times and each of "
    "the second once, and guess where that total splits in half.";

/// Whether --seed or the date has chosen what is dealt.
enum class Seeding { chosen, random };

[[nodiscard]] Game start_liar(Console& console, NumberGuesser& guesser, Difficulty difficulty,
                              Seeding seeding);

/// Opens a round and takes its guesses, but says nothing about how it ended.
[[nodiscard]] LiarRound play_liar_round(Console& console, NumberGuesser& guesser,
                                        Difficulty difficulty, Seeding seeding, Turn turn);

/// Tells the number and the lie, and reviews a round that was played to its end.
void conclude_liar_round(Console& console, const LiarRound& round, Difficulty difficulty,
                         Turn turn);

// Daily.

/// The reply to `help` is this, followed by the liar's help.
inline constexpr const char* daily_help =
    "Everyone gets the same liar puzzle on the same date, and only your first play of it counts. "
    "In the line to share, a hash is a safe guess, an exclamation mark a risky one, and a question "
    "mark luck.\n"
    "To replay a past day as practice, type its date as a seed. For 31 January 2026:\n"
    "liar --seed 20260131\n";

/// `guesser` deals the ordinary rounds that are offered afterwards.
/// Nothing if the puzzle has been played and the player wants none of those.
[[nodiscard]] std::optional<Game> start_daily(Console& console, NumberGuesser& guesser,
                                              Scorebook& scorebook, Date today);

// Reverse.

inline constexpr const char* reverse_help =
    "Think of a number, and I guess it. Type higher (or h, +, >, too low) if yours is higher than "
    "my guess, lower (or l, -, <, too high) if it is lower, and yes (or y, =, correct) for a hit.\n"
    "With --one-lie you may give one false higher or lower, but must own up to a hit.";

/// With a lie allowed, the range is 1 to 80.
[[nodiscard]] Game start_reverse(Console& console, Range range, Lies lies);

}  // namespace number_guesser
