#include "number_guesser/help.hpp"

namespace number_guesser {

std::string_view usage_text() {
  return R"(Usage: number_guesser [classic | custom] [flags]

  classic   Find a number from 1 to 80, with a line to show the way (default)
  custom    Your own range, limited attempts, and a coach that knows the odds

Flags (--flag value or --flag=value):
  --secret N         classic, custom: fix the first round's number
  --line-chars XY    classic: the line's background and gap characters
  --min N, --max N   custom: the range, within -1,000,000,000 to 1,000,000,000
  --attempts N       custom: 1 to 100 (default 4)
  --difficulty NAME  custom: easy (1-25 in 6 attempts), medium (1-100 in 7) or
                     hard (1-1000 in 9)
  --seed N           deal the same games everywhere (0 to 2^64-1)
  --color WHEN       auto (default), always or never
  -h, --help         show this text
  --version          show the version

At any prompt, help explains the game and quit leaves it.

Examples:
  number_guesser --seed 42
  number_guesser custom --min 1 --max 100 --attempts 6)";
}

std::string game_help(Command game) {
  std::string text;
  if (game == Command::classic)
    text = R"(Guess my number, from 1 to 80. After a miss I draw a line with one column per
number: | is your guess and ^ is my number.
Other game: number_guesser custom (your own range, with a coach).)";
  if (game == Command::custom)
    text = R"(Guess my number before your attempts run out. I say too LOW or too HIGH, and add
"within 1" when you are next to it. Guess the middle of what is still possible.
To cheat, type reveal (or -1, if that is outside the range).
Other game: number_guesser classic (1 to 80, with a line to show the way).)";
  return text + "\nType quit or q to leave. number_guesser --help lists the flags.";
}

}  // namespace number_guesser
