// The player thinks of the number, and the computer guesses.
#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coach/halving.hpp"
#include "games/dialogue.hpp"
#include "games/liar.hpp"
#include "io/wording.hpp"

namespace number_guesser {
namespace {

enum class Reply { higher, lower, yes };

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::count(words.begin(), words.end(), text) > 0;
}

/// Nothing if the player leaves.
std::optional<Reply> ask_reply(Console& console, Number guess) {
  const std::string number = std::to_string(guess);
  while (auto text = console.ask("Is it " + number + "? (higher, lower, yes): ")) {
    std::erase(*text, ' ');  // "too low" and "too  low" both become "toolow".
    if (is_one_of(*text, {"higher", "h", "+", ">", "toolow"})) return Reply::higher;
    if (is_one_of(*text, {"lower", "l", "-", "<", "toohigh"})) return Reply::lower;
    if (is_one_of(*text, {"yes", "y", "=", "correct"})) return Reply::yes;
    if (is_one_of(*text, {"high", "low", "no", "n"}))
      console.say('"', *text, "\" could mean either direction.");
    if (!text->empty())
      console.refuse("Type higher if your number is above " + number +
                     ", lower if it is below, or yes.");
  }
  return std::nullopt;
}

void announce_search(Console& console, Range range, Number most_guesses) {
  console.say(two_sentences("Think of a number " + between(range) + '.',
                            "I need at most " + count_of(most_guesses, "guess.", "guesses.")));
}

void announce_find(Console& console, Number number, Number guesses) {
  console.say("Your number is ", number, ". That took ", count_of(guesses, "guess.", "guesses."));
}

/// The answers that emptied `window`. If it is 5 to 4, they were "higher" for 4 and "lower" for 5.
std::string conflict_in(Range window, Range range) {
  const std::string higher = "\"higher\" for " + std::to_string(window.low - 1);
  const std::string lower = "\"lower\" for " + std::to_string(window.high + 1);
  if (window.high == range.high)
    return higher + ", but the range ends at " + std::to_string(range.high);
  if (window.low == range.low)
    return lower + ", but the range starts at " + std::to_string(range.low);
  return higher + " and " + lower;
}

/// `Outcome::won` means that the computer found the number.
Outcome search_by_halving(Console& console, Range range) {
  announce_search(console, range, attempts_for_certainty(range.size(), Hint::none));
  console.mention_commands();
  Range window = range;
  for (Number guesses = 1; window.size() > 0; ++guesses) {
    const Number guess = middle(window);
    const auto reply = ask_reply(console, guess);
    if (!reply) return Outcome::quit;
    switch (*reply) {
      case Reply::higher: window.low = guess + 1; break;
      case Reply::lower: window.high = guess - 1; break;
      case Reply::yes: announce_find(console, guess, guesses); return Outcome::won;
    }
  }
  console.say(
      wrap("No number fits: you said " + conflict_in(window, range) + '.', page_of(console).width));
  return Outcome::lost;
}

Outcome search_past_one_lie(Console& console, Turn turn) {
  LieSolver solver;
  LiePosition position;
  announce_search(console, classic_range, solver.guesses_needed(position));
  console.say("You may lie once about higher or lower, but must own up to a hit.");
  console.mention_commands();
  std::vector<Clue> clues;
  while (true) {
    const Number guess = solver.best_guess(position);
    const auto reply = ask_reply(console, guess);
    if (!reply) return Outcome::quit;
    if (reply == Reply::yes) {
      announce_find(console, guess, std::ssize(clues) + 1);
      const auto lie = find_lie(clues, guess);
      console.say(lie ? "Your lie was " + name_answer(clues, *lie) + '.' : "You did not lie.");
      return Outcome::won;
    }
    clues.push_back({guess, reply == Reply::higher ? Side::low : Side::high});
    const LiePosition next = position.after(clues.back());
    if (next.possible().empty()) break;
    position = next;
    show_position(console, position, guess, Liar::player,
                  clues.size() == 1 ? key_for(turn) : Key::hidden);
  }
  console.say("No number fits: that takes more than one lie, or a hit that you denied.");
  console.say("Before your last answer, all that was left was ", as_runs(position.possible()), '.');
  return Outcome::lost;
}

void check_reverse_flags(Options& options) {
  KnownNumbers& known = options.known;
  const bool has_both_ends = known.lowest && known.highest;
  known.lowest = known.lowest.value_or(classic_range.low);
  known.highest = known.highest.value_or(classic_range.high);
  if (options.lies == Lies::one && known.range() != classic_range)
    throw UsageError("--one-lie is for 1 to 80 only, so it cannot go with another --min or --max");
  if (known.range().size() == 0 && !has_both_ends)
    throw UsageError("there is no number " + between(known.range()) +
                     ": give both --min and --max");
  check_not_empty(known.range());
}

std::optional<Game> start_reverse(const Launch& with) {
  const auto play = [with](Turn turn) {
    if (with.options.lies == Lies::one) return RoundEnd{search_past_one_lie(with.console, turn)};
    return RoundEnd{search_by_halving(with.console, with.options.known.range())};
  };
  return Game{play};
}

}  // namespace

const GameRow reverse_game{
    .name = "reverse",
    .summary = "Think of a number, and the computer guesses it",
    .rules =
        "Think of a number, and I guess it. Type higher (or h, +, >, too low) if yours is higher "
        "than my guess, lower (or l, -, <, too high) if it is lower, and yes (or y, =, correct) "
        "for a hit.\n"
        "With --one-lie you may give one false higher or lower, but must own up to a hit. "
        "Then I search ahead, and since several guesses can be equally safe, mine may differ from "
        "what the rule in liar's help gives.",
    .flags = {Flag::min, Flag::max, Flag::one_lie},
    .check_flags = check_reverse_flags,
    .start = start_reverse};

}  // namespace number_guesser
