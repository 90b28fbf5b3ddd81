#include "cli/commands.hpp"

#include <algorithm>

namespace number_guesser {
namespace {

std::optional<Game> start_classic(const Launch& with) {
  // A lambda keeps what it names in brackets, so it can play a round after this function returns.
  return [&console = with.console, &guesser = with.guesser, options = with.options](Turn turn) {
    const Result result = guesser.play_classic_round(
        console, Rules{}, secret_for(turn, options.known.secret), options.line_style);
    return RoundEnd{result.outcome, result};
  };
}

}  // namespace

const std::vector<CommandRow>& all_commands() {
  static const std::vector<CommandRow> table{
      {.name = "classic",
       .summary = "Find a number from 1 to 80, with a line to show the way (default)",
       .rules = classic_help,
       .flags = {Flag::secret, Flag::line_chars, Flag::seed},
       .start = start_classic,
       .command = Command::classic},

      {.name = "custom",
       .summary = "Your own range, limited attempts, and a coach that knows the odds",
       .rules = custom_help,
       .flags = {Flag::secret, Flag::min, Flag::max, Flag::attempts, Flag::difficulty,
                 Flag::no_hint, Flag::seed},
       .start = [](const Launch& with) -> std::optional<Game> {
         const Options& options = with.options;
         return start_custom(with.console, with.guesser,
                             {options.difficulty, options.known, options.attempts, options.hint});
       },
       .check_flags = check_custom_flags,
       .command = Command::custom},

      {.name = "memory",
       .summary = "Repeat ever longer sequences of numbers",
       .rules = memory_help,
       .flags = {Flag::difficulty, Flag::backward, Flag::pace, Flag::seed},
       .start = [](const Launch& with) -> std::optional<Game> {
         const Options& options = with.options;
         const Stakes stakes =
             why_practice(options, Turn::first, Secrecy::kept) ? Stakes::practice : Stakes::record;
         return start_memory(with.console, with.guesser, with.scorebook,
                             {options.difficulty, options.direction, options.pace, stakes});
       },
       .command = Command::memory},

      {.name = "liar",
       .summary = "Find a number from 1 to 80 although one answer may be a lie",
       .rules = std::string(liar_help) + liar_marks_help,
       .rules_without_pictures = std::string(liar_help) + liar_words_help,
       .flags = {Flag::difficulty, Flag::seed},
       .start = [](const Launch& with) -> std::optional<Game> {
         return start_liar(with.console, with.guesser,
                           with.options.difficulty.value_or(Difficulty::medium),
                           with.options.seed ? Seeding::chosen : Seeding::random);
       }},

      {.name = "daily",
       .summary = "Today's liar puzzle, the same for everyone, with a streak",
       .rules = std::string(daily_help) + liar_help + liar_marks_help,
       .rules_without_pictures = std::string(daily_help) + liar_help + liar_words_help,
       .flags = {},
       .start = [](const Launch& with) -> std::optional<Game> {
         return start_daily(with.console, with.guesser, with.scorebook, with.today());
       }},

      {.name = "reverse",
       .summary = "Think of a number, and the computer guesses it",
       .rules = reverse_help,
       .flags = {Flag::min, Flag::max, Flag::one_lie},
       .start = [](const Launch& with) -> std::optional<Game> {
         return start_reverse(with.console, with.options.known.range(), with.options.lies);
       },
       .check_flags = check_reverse_flags},

      {.name = "stats",
       .summary = "Show your totals, streaks and best levels",
       .flags = {},
       .command = Command::stats},
  };
  return table;
}

const std::string& CommandRow::rules_for(Pictures pictures) const {
  const bool differ = pictures == Pictures::off && !rules_without_pictures.empty();
  return differ ? rules_without_pictures : rules;
}

bool CommandRow::takes(Flag flag) const {
  if (flag == Flag::no_save) return is_game();  // Any game can lead to one that saves.
  return is_for_sitting(flag) || std::count(flags.begin(), flags.end(), flag) > 0;
}

const CommandRow* command_named(std::string_view name) {
  for (const CommandRow& row : all_commands())
    if (row.name == name) return &row;
  return nullptr;
}

std::vector<std::string_view> commands_taking(Flag flag) {
  std::vector<std::string_view> names;
  for (const CommandRow& row : all_commands())
    if (row.takes(flag)) names.push_back(row.name);
  return names;
}

std::vector<std::string_view> games_other_than(std::string_view name) {
  std::vector<std::string_view> names;
  for (const CommandRow& row : all_commands())
    if (row.is_game() && row.name != name) names.push_back(row.name);
  return names;
}

}  // namespace number_guesser
