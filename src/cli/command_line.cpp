#include "cli/command_line.hpp"

#include <algorithm>
#include <sstream>

#include "cli/commands.hpp"
#include "io/layout.hpp"

namespace number_guesser {
namespace {

enum class Source { launch, prompt };

struct GivenFlag {
  const FlagRow* row;
  std::string value;
};

const FlagRow& flag_named(const std::string& name) {
  for (const FlagRow& row : all_flags())
    if (row.name == name || (row.flag == Flag::colour && name == "--colour")) return row;
  if (name == "--help" || name == "--version") throw UsageError(name + " takes no value");
  throw UsageError("there is no flag '" + name + "' (--help lists them)");
}

/// Reads "--seed=7", or "--seed" with the "7" that it then takes off the front of `rest`.
GivenFlag read_flag(const std::string& argument, std::span<const std::string>& rest) {
  const std::size_t equals = argument.find('=');
  const std::string name = argument.substr(0, equals);
  GivenFlag given{&flag_named(name), ""};
  if (given.row->value.empty()) {
    if (equals != std::string::npos) throw UsageError(name + " takes no value");
    return given;
  }
  if (equals != std::string::npos) {
    given.value = argument.substr(equals + 1);
  } else if (!rest.empty() && (!rest.front().starts_with("--") || rest.front() == "--")) {
    given.value = rest.front();
    rest = rest.subspan(1);
  }
  return given;
}

const GameRow& read_command(const std::string& word) {
  if (const GameRow* row = command_named(tidy(word))) return *row;
  std::vector<std::string_view> names;
  for (const GameRow* row : all_commands()) names.push_back(row->name);
  throw UsageError("'" + word + "' is not " + list_of(names, " or ") + " (--help explains them)");
}

/// After a game's name, "hard" stands for --difficulty hard, and "one-lie" for --one-lie.
GivenFlag read_bare_word(const std::string& argument) {
  const std::string word = tidy(argument);
  for (const FlagRow& row : all_flags()) {
    const std::vector<std::string_view> words = bare_words_for(row);
    if (std::count(words.begin(), words.end(), word) > 0)
      return {&row, row.value.empty() ? "" : word};
  }
  throw UsageError("'" + argument + "' is extra: name one game, and put values after flags");
}

/// A repeated flag replaces its earlier value, which is never checked.
void add_flag(std::vector<GivenFlag>& flags, const GivenFlag& given) {
  for (GivenFlag& earlier : flags)
    if (earlier.row == given.row) {
      earlier = given;
      return;
    }
  flags.push_back(given);
}

/// Help and the version need no game, and are shown whatever follows them.
std::optional<Command> question_in(const std::string& argument) {
  if (argument == "--help" || argument == "-h" || Console::asks_for_help(tidy(argument)))
    return Command::help;
  if (argument == "--version" || tidy(argument) == "version") return Command::version;
  return std::nullopt;
}

Options options_for(const GameRow& command, const std::vector<GivenFlag>& flags, Source source) {
  Options options;
  options.command = command.command;
  options.name = command.name;
  for (const auto& [row, value] : flags) {
    if (source == Source::prompt && is_for_sitting(row->flag))
      throw UsageError(std::string(row->name) + " is for the whole sitting: give it at launch");
    if (!takes(command, row->flag))
      throw UsageError(std::string(row->name) + " is for " +
                       list_of(commands_taking(row->flag), " and ") + ", not for " + options.name);
    apply_flag(*row, value, command, options);
  }
  if (command.check_flags != nullptr) command.check_flags(options);
  return options;
}

Options parse_words(std::span<const std::string> arguments, Source source) {
  const GameRow* command = nullptr;
  std::vector<GivenFlag> flags;
  bool flags_have_ended = false;
  while (!arguments.empty()) {
    const std::string& argument = arguments.front();
    arguments = arguments.subspan(1);
    if (const auto question = question_in(argument)) {
      Options options;
      options.command = *question;
      return options;
    }
    const bool is_flag = argument.starts_with('-') && !flags_have_ended;
    if (is_flag && argument == "--")
      flags_have_ended = true;
    else if (is_flag)
      add_flag(flags, read_flag(argument, arguments));
    else if (command == nullptr)
      command = &read_command(argument);
    else
      add_flag(flags, read_bare_word(argument));
  }
  return options_for(command != nullptr ? *command : *all_commands().front(), flags, source);
}

/// A word keeps its letter case, which matters to --line-chars, unless a wide space has to be
/// tidied out of it.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words;
  std::istringstream typed{std::string(line)};
  for (std::string word; typed >> word;) {
    const std::string ascii = to_ascii(word);
    std::istringstream parts(ascii.empty() || ascii.find(' ') != std::string::npos ? ascii : word);
    for (std::string part; parts >> part;) words.push_back(part);
  }
  return words;
}

}  // namespace

Options parse_options(std::span<const std::string> arguments) {
  return parse_words(arguments, Source::launch);
}

Options parse_typed_line(std::string_view line) {
  return parse_words(words_of(line), Source::prompt);
}

}  // namespace number_guesser
