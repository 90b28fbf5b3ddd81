// Plain data: what can be played, and how a round ended.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace number_guesser {

using Number = std::int64_t;

/// Both ends are included.
struct Range {
  Number low = 0;
  Number high = 0;

  constexpr Number size() const {
    if (high < low) return 0;
    if (low <= 0 && high >= INT64_MAX + low)
      throw std::invalid_argument("the range is too wide to count");
    return high - low + 1;
  }
  constexpr bool contains(Number number) const { return low <= number && number <= high; }
  bool operator==(const Range&) const = default;
};

/// Much depends on this range. With another, saved classic, liar and daily rounds drop out of
/// `stats`, seeds deal other secrets, and the daily is no longer everyone's puzzle. Liar's 10
/// attempts and the texts that say "1 to 80" were made for it too.
/// `custom` plays any other range with no edit: custom --min 1 --max 100 --attempts 7
inline constexpr Range classic_range{1, 80};

inline constexpr Range widest_range{-1'000'000'000, 1'000'000'000};
inline constexpr Range attempt_limits{1, 100};
inline constexpr Number memory_levels = 13;

/// Which way a guess missed.
enum class Side { low, high };

constexpr Side side_of(Number guess, Number secret) {
  return guess < secret ? Side::low : Side::high;
}

constexpr std::string_view name_of(Side side) { return side == Side::low ? "LOW" : "HIGH"; }

enum class Difficulty { easy, medium, hard };

constexpr std::string_view name_of(Difficulty difficulty) {
  switch (difficulty) {
    case Difficulty::easy: return "easy";
    case Difficulty::medium: return "medium";
    case Difficulty::hard: return "hard";
  }
  // A cast can put any number into an enum, so a switch needs a way out even when it is complete.
  throw std::invalid_argument("there is no such difficulty");
}

constexpr std::optional<Difficulty> difficulty_named(std::string_view name) {
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard})
    if (name == name_of(difficulty)) return difficulty;
  return std::nullopt;
}

/// What follows a miss: the classic game's line, the custom game's hint and review, or an answer
/// that may be false.
enum class Feedback { line, coach, liar };

/// Whether a coached game says when a miss is next to the secret.
enum class Hint { within_one, none };

/// Which guessing game a round was, and with what numbers. The default is the classic one.
struct Rules {
  Feedback feedback = Feedback::line;
  Range range = classic_range;
  std::optional<Number> attempts = std::nullopt;
  std::optional<Difficulty> difficulty = std::nullopt;
  Hint hint = Hint::within_one;

  bool operator==(const Rules&) const = default;
};

constexpr Rules custom_rules(Difficulty difficulty, Hint hint) {
  // Without the hint, 9 attempts find only 511 numbers.
  const Number attempts_on_hard = hint == Hint::none ? 10 : 9;
  switch (difficulty) {
    case Difficulty::easy: return {Feedback::coach, {1, 25}, 6, difficulty, hint};
    case Difficulty::medium: return {Feedback::coach, {1, 100}, 7, difficulty, hint};
    case Difficulty::hard: return {Feedback::coach, {1, 1000}, attempts_on_hard, difficulty, hint};
  }
  throw std::invalid_argument("there is no such difficulty");
}

constexpr Rules liar_rules(Difficulty difficulty) {
  return {Feedback::liar, classic_range, difficulty == Difficulty::easy ? 12 : 10, difficulty};
}

enum class Direction { forward, backward };

struct MemoryRules {
  Direction direction = Direction::forward;
  Difficulty difficulty = Difficulty::easy;

  bool operator==(const MemoryRules&) const = default;
};

/// A game that someone has added. The history knows nothing of it but its name.
struct AddedGame {
  std::string name;

  bool operator==(const AddedGame&) const = default;
};

enum class Outcome { won, lost, quit };
enum class Secrecy { kept, revealed };

struct Result {
  std::variant<Rules, MemoryRules, AddedGame> rules;
  Outcome outcome = Outcome::quit;
  Number score = 0;  ///< Guesses used, or levels cleared.
  Secrecy secrecy = Secrecy::kept;
  std::optional<std::chrono::sys_days> puzzle = std::nullopt;  ///< The date, for a daily puzzle.

  bool operator==(const Result&) const = default;
};

}  // namespace number_guesser
