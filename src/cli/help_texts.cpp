#include "cli/help_texts.hpp"

#include "io/layout.hpp"

namespace number_guesser {
namespace {

constexpr std::string_view usage_ending = R"(
  -h, --help         show this text
  --version          show the version

After a game's name, a difficulty or one of its own flags with no value may be a
bare word. At any prompt, a line that starts with a game's name starts that
game, help explains the game, stats shows your totals and quit leaves. Finished
rounds are saved, except practice: those with --seed, --secret, --pace or a
reveal.

Examples:
  number_guesser liar hard
  number_guesser reverse one-lie
  number_guesser --seed 42
  number_guesser custom no-hint --min 1 --max 100 --attempts 7
  number_guesser memory backward easy)";

std::string usage_line(const FlagRow& row) {
  constexpr std::size_t summary_column = 21;
  std::string line =
      align_left("  " + std::string(row.name) + ' ' + std::string(row.value), summary_column);
  const std::vector<std::string_view> commands = commands_taking(row.flag);
  const bool is_for_every_game = commands.size() >= games_other_than("").size();
  if (!is_for_every_game) line += list_of(commands, ", ") + ": ";
  return wrap(line.append(row.summary), page_width, summary_column);
}

std::string compose_usage() {
  std::string text = "Usage: number_guesser [command] [flags]\n\n";
  for (const GameRow* row : all_commands())
    text.append(align_left("  " + std::string(row->name), 12)).append(row->summary) += '\n';
  text += "\nFlags (a value follows after a space or an equals sign):";
  for (const FlagRow& row : all_flags()) text += '\n' + usage_line(row);
  return text.append(usage_ending);
}

}  // namespace

std::string_view usage_text() {
  static const std::string text = compose_usage();  // Static, so that the view stays valid.
  return text;
}

std::string_view version_text() { return "number_guesser " NUMBER_GUESSER_VERSION; }

std::string opening_line(std::string_view game) {
  return "Type help, quit, stats or another game: " + list_of(games_other_than(game), ", ") + '.';
}

std::string help_at_prompt(const GameRow& game, Pictures pictures) {
  std::string variants;
  for (const FlagRow& row : all_flags())
    if (takes(game, row.flag))
      for (const std::string_view word : bare_words_for(row))
        variants.append("\n  ").append(game.name).append(" ").append(word);
  return game.rules_for(pictures) + "\nFor another game, type " +
         list_of(games_other_than(game.name), " or ") +
         ".\nType stats for your totals, --help for the flags, or quit to leave." +
         (variants.empty() ? ""
                           : "\nFor a variant of this game, type one of these lines:" + variants);
}

}  // namespace number_guesser
