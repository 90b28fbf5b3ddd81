// One liar puzzle a day, the same for everyone.
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "games/dialogue.hpp"
#include "games/liar.hpp"
#include "history/scorebook.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

constexpr Rules daily_rules = liar_rules(Difficulty::medium);
/// With two windows open, the play that began first need not be the one that ends first.
constexpr std::string_view what_counts =
    "Only your first play to end counts, and leaving after a guess is a loss.";
constexpr std::string_view ordinary_round_prompt = "Play an ordinary liar round? (y/n): ";

enum class Progress { no_guess_yet, guess_made, over, ordinary_rounds };

/// The date as the number YYYYMMDD.
std::uint64_t seed_for(Date date) {
  std::string digits = iso_date(date);
  std::erase(digits, '-');
  return std::stoull(digits);
}

/// "7/10", or "X/10" for a loss.
std::string score_of(PuzzleResult result) {
  return (result.outcome == Outcome::won ? std::to_string(result.guesses) : "X") + '/' +
         std::to_string(*daily_rules.attempts);
}

char mark_for(Safety safety) {
  switch (safety) {
    case Safety::safe: return '#';
    case Safety::risky: return '!';
    case Safety::no_safe_guess: break;
  }
  return '?';
}

/// " [###!]". With no guess or answer in it, it spoils nothing.
std::string marks_for(const LiarRound& round) {
  LieSolver solver;
  std::string marks;
  for (const JudgedGuess& judged : judge_guesses(round, solver)) marks += mark_for(judged.safety);
  return " [" + marks + ']';
}

/// Print this with `show`. `say` would wrap it, and then it could not be copied.
std::string line_to_share(Date date, PuzzleResult result) {
  return "number_guesser daily " + iso_date(date) + ' ' + score_of(result);
}

void tell_earlier_result(Console& console, Date date, PuzzleResult result) {
  const std::string how = result.outcome == Outcome::won ? "won in " : "lost after ";
  console.say("You have already played the puzzle of " + iso_date(date) + ": " + score_of(result) +
              ", " + how + count_of(result.guesses, "guess.", "guesses."));
}

std::optional<Reminder> reminder_for(Date date, Progress progress) {
  if (progress == Progress::over || progress == Progress::ordinary_rounds) return std::nullopt;
  return Reminder{"This is the daily puzzle of " + iso_date(date) + ". Type your guess.",
                  progress == Progress::guess_made ? "Leaving now counts as a loss." : ""};
}

RoundEnd play_puzzle(const Launch& with, Date date, Progress& progress) {
  Console& console = with.console;
  console.say("The daily puzzle of ", iso_date(date), '.');
  console.say(what_counts);
  NumberGuesser dealer(seed_for(date));
  const auto on_miss = [&progress] { progress = Progress::guess_made; };
  const LiarRound round =
      play_liar_round(console, dealer, Difficulty::medium, Seeding::chosen, Turn::first, on_miss);
  progress = Progress::over;
  if (round.guesses_used() == 0) {
    if (!console.is_switching()) console.say("You made no guess, so nothing counts.");
    return {Outcome::quit};
  }

  const Outcome outcome = round.outcome == Outcome::won ? Outcome::won : Outcome::lost;
  const Result result{daily_rules, outcome, round.guesses_used(), Secrecy::kept, date};
  const std::string to_share = line_to_share(date, {outcome, result.score}) + marks_for(round);
  const Number streak_and_share = 1 + rows_filled_by(to_share, page_of(console).width);
  conclude_liar_round(console, round, Difficulty::medium, Turn::first, streak_and_share);

  const DailyRecord& record = with.scorebook.daily_record();
  // A game in another window may have finished first.
  const std::optional<PuzzleResult> earlier = record.result_of(date);
  if (earlier) tell_earlier_result(console, date, *earlier);
  with.scorebook.remember(result);  // Adds it to `record`.
  console.say(record.streak_line(date));
  if (!earlier) console.show(to_share + '\n');
  return {round.outcome, result, ordinary_round_prompt};
}

std::optional<Game> start_daily(const Launch& with) {
  Console& console = with.console;
  const Date today = with.today();
  // This game takes no --seed and no difficulty, so these rounds are medium and dealt at random.
  const auto play_ordinary_round = liar_game.start(with).value().play;
  const DailyRecord& record = with.scorebook.daily_record();
  if (const auto earlier = record.result_of(today)) {
    tell_earlier_result(console, today, *earlier);
    console.say(record.streak_line(today));
    console.show(line_to_share(today, *earlier) + '\n');  // The marks are not saved.
    console.say("The next puzzle comes at midnight.");
    console.mention_commands();
    if (!ask_yes_or_no(console, ordinary_round_prompt)) return std::nullopt;
    return Game{.play = play_ordinary_round, .row_in_play = [] { return &liar_game; }};
  }
  // Shared, because one lambda changes it and the others read it.
  const auto progress = std::make_shared<Progress>(Progress::no_guess_yet);
  const auto play = [with, today, play_ordinary_round, progress](Turn turn) {
    if (turn == Turn::first) return play_puzzle(with, today, *progress);
    *progress = Progress::ordinary_rounds;
    return play_ordinary_round(turn);
  };
  const auto reminder = [today, progress] { return reminder_for(today, *progress); };
  const auto row_in_play = [progress] {
    return *progress == Progress::ordinary_rounds ? &liar_game : &daily_game;
  };
  return Game{play, reminder, row_in_play};
}

std::string more_daily_rules(Pictures pictures) {
  return how_to_beat_the_liar(pictures) +
         "\nEveryone gets the same puzzle on the same date, with 10 attempts. " +
         std::string(what_counts) +
         "\nIn the line to share, a hash is a safe guess, an exclamation mark a risky one, and a "
         "question mark a turn with no safe guess.\n"
         "To replay a past day as practice, type its date as a seed. For 31 January 2026:\n"
         "liar --seed 20260131";
}

}  // namespace

const GameRow daily_game{.name = "daily",
                         .summary = "Today's liar puzzle, the same for everyone, with a streak",
                         .rules = one_lie_rules,
                         .more_rules = more_daily_rules,
                         .start = start_daily};

}  // namespace number_guesser
