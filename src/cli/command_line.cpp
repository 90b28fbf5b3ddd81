#include "cli/command_line.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "cli/help_texts.hpp"
#include "io/numerals.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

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

/// "-5" and a lone "--" are not, so they can be a flag's value.
bool is_long_flag(std::string_view word) { return word.starts_with("--") && word != "--"; }

/// Reads "--seed=7", or "--seed" with the "7" that it then takes off the front of `rest`.
GivenFlag read_flag(const std::string& argument, std::span<const std::string>& rest) {
  const std::size_t equals = argument.find('=');
  const std::string name = with_plain_hyphens(argument.substr(0, equals));
  GivenFlag given{&flag_named(name), ""};
  if (given.row->value.empty()) {
    if (equals != std::string::npos) throw UsageError(name + " takes no value");
    return given;
  }
  if (equals != std::string::npos) {
    given.value = argument.substr(equals + 1);
  } else if (!rest.empty() && !is_long_flag(rest.front())) {
    given.value = rest.front();
    rest = rest.subspan(1);
  }
  return given;
}

const GameRow& read_command(const std::string& word) {
  if (const GameRow* row = command_named(tidy(word))) return *row;
  throw UsageError("'" + word + "' is not " + list_of(names_of(all_commands()), " or ") +
                   " (--help explains them)");
}

/// After a game's name, "hard" stands for --difficulty hard, and "one-lie" for --one-lie.
GivenFlag read_bare_word(const std::string& argument, const GameRow& game, Moment moment) {
  const std::string word = tidy(with_plain_hyphens(argument));
  for (const FlagRow& row : all_flags()) {
    const std::vector<std::string_view> words = bare_words_for(row);
    if (std::count(words.begin(), words.end(), word) > 0)
      return {&row, row.value.empty() ? "" : word};
  }
  const std::string name(game.name);
  if (variants_of(game).empty())
    throw UsageError("'" + argument + "' is extra: " + name +
                     " has no variants (--help lists the flags)");
  throw UsageError("'" + argument + "' is not a variant of " + name,
                   "\nFor a variant, type one of these lines:" + variant_lines(game, moment));
}

/// A repeated flag replaces its earlier value, which is never checked.
void add_flag(std::vector<GivenFlag>& flags, const GivenFlag& given) {
  std::erase_if(flags, [&](const GivenFlag& earlier) { return earlier.row == given.row; });
  flags.push_back(given);
}

Options only_command(Command command) {
  Options options;
  options.command = command;
  return options;
}

/// For a line with the word "help": it is about the first game named there, if any.
Options help_asked_in(std::span<const std::string> line) {
  Options options = only_command(Command::help);
  for (const std::string& word : line) {
    if (options.topic.empty() && game_named(tidy(word)) != nullptr) options.topic = tidy(word);
    if (with_plain_hyphens(word) == "--no-pictures") options.pictures = Pictures::off;
  }
  return options;
}

/// Nothing unless `word` asks for the help or the version. The rest of `line` is then not checked.
std::optional<Options> question_in(const std::string& word, std::span<const std::string> line) {
  if (word == "--version" || tidy(word) == "version") return only_command(Command::version);
  if (word == "--help" || word == "-h") return only_command(Command::help);
  if (asks_for_help(tidy(word))) return help_asked_in(line);
  return std::nullopt;
}

Options options_for(const GameRow& command, const std::vector<GivenFlag>& flags, Moment moment) {
  Options options;
  options.command = command.is_game() ? Command::play : Command::stats;
  options.name = command.name;
  for (const auto& [row, value] : flags) {
    if (moment == Moment::during_game && is_for_sitting(row->flag))
      throw UsageError(std::string(row->name) + " is for the whole sitting: give it at launch");
    if (!takes(command, row->flag))
      throw UsageError(std::string(row->name) + " is for " +
                       list_of(names_of(commands_taking(row->flag)), " and ") + ", not for " +
                       options.name);
    apply_flag(*row, value, command, options);
  }
  if (command.check_flags != nullptr) command.check_flags(options);
  return options;
}

Options parse_words(std::span<const std::string> line, Moment moment) {
  const GameRow* command = nullptr;
  std::vector<GivenFlag> flags;
  bool flags_have_ended = false;
  std::span<const std::string> rest = line;
  while (!rest.empty()) {
    const std::string& argument = rest.front();
    rest = rest.subspan(1);
    const std::string word = with_plain_hyphens(argument);
    if (const auto question = question_in(word, line)) return *question;
    const bool is_flag = word.starts_with('-') && !flags_have_ended;
    if (is_flag && word == "--")
      flags_have_ended = true;
    else if (is_flag)
      add_flag(flags, read_flag(argument, rest));
    else if (command == nullptr)
      command = &read_command(argument);
    else
      add_flag(flags, read_bare_word(argument, *command, moment));
  }
  return options_for(command != nullptr ? *command : classic_game, flags, moment);
}

/// Splits at every kind of space. Words stay as they were typed, since letter case matters to
/// --line-chars. Only those joined by a space that is not ASCII come out in lower case.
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

std::string_view first_word_of(std::string_view text) {
  return text.substr(0, text.find_first_of(" \t"));
}

}  // namespace

Options parse_options(std::span<const std::string> arguments) {
  return parse_words(arguments, Moment::at_launch);
}

bool asks_for_help(std::string_view answer) {
  return answer == "help" || answer == "?" || answer == "menu" || answer == "games";
}

bool is_program_name(std::string_view text) {
  return text == first_word_of(text) && text.ends_with("number_guesser");
}

bool is_command_line(std::string_view answer) {
  if (answer.empty() || is_digit(answer.front())) return false;
  const std::string_view first = first_word_of(answer);
  if (asks_for_help(first)) {
    const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
    return game_named(first_word_of(trim(answer.substr(first.size()), is_blank))) != nullptr;
  }
  // This also finds "--help" typed with a long dash, which tidying has turned into *.
  if (trim(answer, [](char c) { return c == '-' || c == '*'; }) == "help") return true;
  return game_named(first) != nullptr || is_program_name(first) || answer == "stats";
}

Options parse_typed_line(std::string_view line) {
  std::vector<std::string> words = words_of(line);
  if (!words.empty() && is_program_name(tidy(words.front()))) words.erase(words.begin());
  return parse_words(words, Moment::during_game);
}

std::string with_plain_hyphens(std::string_view word) {
  std::string plain(word);
  // In UTF-8: the hyphen, the non-breaking hyphen, the en dash and the em dash.
  for (const std::string_view dash :
       {"\xE2\x80\x90", "\xE2\x80\x91", "\xE2\x80\x93", "\xE2\x80\x94"})
    for (auto at = plain.find(dash); at != std::string::npos; at = plain.find(dash, at))
      plain.replace(at, dash.size(), "-");
  // Word processors turn "--" into one dash, so "seed" after a dash gets both hyphens back.
  const bool lost_hyphen =
      !word.starts_with('-') && plain.size() > 2 && plain[0] == '-' && plain[1] != '-';
  return lost_hyphen ? '-' + plain : plain;
}

}  // namespace number_guesser
