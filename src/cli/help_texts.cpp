#include "cli/help_texts.hpp"

namespace number_guesser {
namespace {

constexpr std::string_view usage_notes =
    "After a game's name, a difficulty or one of its own flags with no value may be a bare word. "
    "At any prompt, a line that starts with a game's name starts that game, help explains the "
    "game, stats shows your totals and quit leaves. Finished rounds are saved, except practice: "
    "those with --seed, --secret, --pace or a reveal.";

constexpr std::string_view usage_examples = R"(Examples:
  number_guesser help liar
  number_guesser liar hard
  number_guesser reverse one-lie
  number_guesser --seed 42
  number_guesser custom no-hint --min 1 --max 100 --attempts 7
  number_guesser memory backward easy)";

/// Names the games that take the flag, unless they all do.
std::string summary_of(const FlagRow& row) {
  const std::vector<std::string_view> commands = commands_taking(row.flag);
  const bool is_for_every_game = commands.size() >= games_other_than("").size();
  return (is_for_every_game ? "" : list_of(commands, ", ") + ": ").append(row.summary);
}

/// "  liar" for a prompt, or "  number_guesser liar" for a shell, after a line break.
std::string line_to_start(const GameRow& game, Moment moment) {
  return (moment == Moment::at_launch ? "\n  number_guesser " : "\n  ") + std::string(game.name);
}

}  // namespace

std::string usage_text(std::size_t width) {
  std::string text = wrap("Usage: number_guesser [command] [flags]\n\n", width);
  const auto add_entry = [&](const std::string& term, std::size_t column, std::string_view about) {
    text += wrap(align_left("  " + term, column).append(about), width, column) + '\n';
  };
  for (const GameRow* row : all_commands()) add_entry(std::string(row->name), 12, row->summary);
  text += wrap("\nFlags (a value follows after a space or an equals sign):\n", width);
  constexpr std::size_t column = 21;
  for (const FlagRow& row : all_flags())
    add_entry(std::string(row.name) + ' ' + std::string(row.value), column, summary_of(row));
  add_entry("-h, --help", column, "show this text");
  add_entry("--version", column, "show the version");
  return text + '\n' + wrap(usage_notes, width) + "\n\n" + wrap(usage_examples, width, 4);
}

std::string help_at_prompt(const GameRow& game, Pictures pictures) {
  const std::string variants = variant_lines(game, Moment::during_game);
  return game.rules_for(pictures) + "\nFor another game, type " +
         list_of(games_other_than(game.name), " or ") +
         ".\nType stats for your totals, --help for the flags, or quit to leave." +
         (variants.empty() ? "" : "\nFor a variant of this game, type one of these lines:") +
         variants;
}

std::string opening_line(std::string_view game) {
  return "Type help, quit, stats or another game: " + list_of(games_other_than(game), ", ") + '.';
}

std::string variant_lines(const GameRow& game, Moment moment) {
  std::string lines;
  for (const std::string_view variant : variants_of(game))
    lines.append(line_to_start(game, moment) + ' ').append(variant);
  return lines;
}

std::string help_about(const GameRow& game, Pictures pictures, Moment moment) {
  const std::string variants = variant_lines(game, moment);
  return game.rules_for(pictures) + "\nTo start this game, type " +
         (variants.empty() ? "this line:" : "one of these lines:") + line_to_start(game, moment) +
         variants;
}

}  // namespace number_guesser
