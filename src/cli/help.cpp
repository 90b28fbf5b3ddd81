#include "cli/help.hpp"

namespace number_guesser {

std::string_view usage_text() {
  return R"(Usage: number_guesser [classic | custom | memory | stats] [flags]

  classic   Find a number from 1 to 80, with a line to show the way (default)
  custom    Your own range, limited attempts, and a coach that knows the odds
  memory    Repeat ever longer sequences of numbers
  stats     Show your totals, streaks and best levels

Flags (a value follows after a space or an equals sign):
  --secret N         classic, custom: fix the first round's number
  --line-chars XY    classic: the line's background and gap characters
  --min N, --max N   custom: the range, within -1,000,000,000 to 1,000,000,000
  --attempts N       custom: 1 to 100 (default 4)
  --difficulty NAME  custom: easy (1-25 in 6 attempts), medium (1-100 in 7) or
                     hard (1-1000 in 9); memory: a number each 0.75, 0.5, 0.25 s
  --backward         memory: type the numbers in reverse
  --pace MS          memory: 0 to 10000 milliseconds a number (0: no waiting)
  --seed N           deal the same games everywhere (0 to 2^64-1)
  --history FILE     keep or read the history in FILE, not in your data folder
  --no-save          write nothing to the history
  --color WHEN       auto (default), always or never
  -h, --help         show this text
  --version          show the version

At any prompt, help explains the game and quit leaves it. Finished rounds are
saved, except practice: those with --seed, --secret, --pace or a reveal.

Examples:
  number_guesser --seed 42
  number_guesser custom --min 1 --max 100 --attempts 6
  number_guesser memory --difficulty easy --backward
  number_guesser stats --history class.csv)";
}

std::string game_help(const CommandRow& game) {
  std::string others;
  for (const CommandRow& row : all_commands())
    if (row.is_game() && &row != &game)
      others += (others.empty() ? "number_guesser " : ", number_guesser ") + std::string(row.name);
  return std::string(game.rules) + "\nOther games: " + others +
         ".\nType quit or q to leave. See also: number_guesser stats, number_guesser --help.";
}

std::string game_help(Command game) {
  for (const CommandRow& row : all_commands())
    if (row.is_game() && row.command == game) return game_help(row);
  return game_help(all_commands().front());
}

}  // namespace number_guesser
