#include "cli/help_texts.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace number_guesser {
namespace {

constexpr std::string_view usage_notes =
    "After a game's name, a bare word may be the name of a difficulty, or one of the game's own "
    "flags with no value. At any prompt, a line that starts with a game's name starts that game, "
    "help explains the game, stats shows your totals and quit leaves. Finished rounds are saved, "
    "except practice: those with --seed, --secret, --pace or a reveal.";

constexpr std::string_view usage_examples = R"(Examples:
  number_guesser help liar
  number_guesser liar hard
  number_guesser reverse one-lie
  number_guesser --seed 42
  number_guesser custom no-hint --min 1 --max 100 --attempts 7
  number_guesser memory backward easy)";

/// Names the games that take the flag, unless they all do.
std::string summary_of(const FlagRow& row) {
  const std::vector<const GameRow*> commands = commands_taking(row.flag);
  const bool is_for_every_game = commands.size() >= all_games().size();
  if (is_for_every_game) return std::string(row.summary);
  return list_of(names_of(commands), ", ") + ": " + std::string(row.summary);
}

/// "  liar" for a prompt, or "  number_guesser liar" for a shell, after a line break.
std::string line_to_start(const GameRow& game, Moment moment) {
  return (moment == Moment::at_launch ? "\n  number_guesser " : "\n  ") + std::string(game.name);
}

/// "  term   about" and a line end, where all of `about` stands to the right of `column`.
std::string entry(const std::string& term, std::string_view about, std::size_t column,
                  std::size_t width) {
  return wrap(align_left("  " + term, column) + std::string(about), width, column) + '\n';
}

/// Summaries start in column 12, or further right if a name needs the room.
std::size_t summary_column() {
  constexpr std::size_t spaces_around_name = 4;
  std::size_t column = 12;
  for (const GameRow* command : all_commands())
    column = std::max(column, command->name.size() + spaces_around_name);
  return column;
}

std::string command_entry(const GameRow& command, std::size_t width) {
  return entry(std::string(command.name), command.summary, summary_column(), width);
}

std::string flag_entry(const std::string& flag, std::string_view about, std::size_t width) {
  return entry(flag, about, 21, width);
}

}  // namespace

std::string usage_text(std::size_t width) {
  std::string text = wrap("Usage: number_guesser [command] [flags]\n\n", width);
  for (const GameRow* command : all_commands()) text += command_entry(*command, width);
  text += wrap("\nFlags (a value follows after a space or an equals sign):\n", width);
  for (const FlagRow& row : all_flags())
    text +=
        flag_entry(std::string(row.name) + ' ' + std::string(row.value), summary_of(row), width);
  text += flag_entry("-h, --help", "show this text", width);
  text += flag_entry("--version", "show the version", width);
  return text + '\n' + wrap(usage_notes, width) + "\n\n" + wrap(usage_examples, width, 4);
}

std::string help_at_prompt(const GameRow& game, Page page) {
  std::string text = game.rules_for(page.pictures) + "\nFor another game, type its name:\n";
  for (const GameRow* other : games_other_than(game.name))
    text += command_entry(*other, page.width);
  text += "Type stats for your totals, --help for the flags, or quit to leave.";
  const std::string variants = variant_lines(game, Moment::during_game);
  if (!variants.empty())
    text += "\nFor a variant of this game, type one of these lines:" + variants;
  return wrap(text, page.width);
}

std::string opening_line(std::string_view game) {
  return "Type help, quit, stats or another game: " +
         list_of(names_of(games_other_than(game)), ", ") + '.';
}

std::string variant_lines(const GameRow& game, Moment moment) {
  std::string lines;
  for (const std::string_view variant : variants_of(game))
    lines += line_to_start(game, moment) + ' ' + std::string(variant);
  return lines;
}

std::string help_about(const GameRow& game, Page page, Moment moment) {
  const std::string variants = variant_lines(game, moment);
  std::string text = game.rules_for(page.pictures) + "\nTo start this game, type ";
  text += variants.empty() ? "this line:" : "one of these lines:";
  text += line_to_start(game, moment) + variants;
  return wrap(text, page.width);
}

}  // namespace number_guesser
