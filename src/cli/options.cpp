#include "number_guesser/options.hpp"

#include <algorithm>
#include <charconv>

namespace number_guesser {
namespace {

constexpr std::array<std::string_view, 4> command_names{"classic", "custom", "memory", "stats"};

/// A flag as the user gave it.
struct Given {
  std::string name;
  std::string value;

  [[noreturn]] void refuse(const std::string& wanted) const {
    throw UsageError(name + " takes " + wanted + ", not '" + value + "'");
  }
};

Number read_number(const Given& given, Range range) {
  const auto parsed = NumberGuesser::parse_guess(given.value, range);
  if (std::holds_alternative<InputError>(parsed)) given.refuse("a whole number " + between(range));
  return std::get<Number>(parsed);
}

std::uint64_t read_seed(const Given& given) {
  const std::string digits = NumberGuesser::plain_integer(given.value).value_or("");
  std::uint64_t seed = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), seed).ec != std::errc{})
    given.refuse("a whole number between 0 and " + std::to_string(UINT64_MAX));
  return seed;
}

std::optional<Colour> read_colour(const Given& given) {
  const std::string when = tidy(given.value);
  if (when == "auto") return std::nullopt;
  if (when != "always" && when != "never") given.refuse("auto, always or never");
  return when == "always" ? Colour::on : Colour::off;
}

LineStyle read_line_chars(const Given& given) {
  const auto usable = [](char c) { return c >= ' ' && c <= '~' && c != '|' && c != '^'; };
  const std::string& pair = given.value;
  if (pair.size() != 2 || pair[0] == pair[1] || !usable(pair[0]) || !usable(pair[1]))
    given.refuse("two different printable ASCII characters other than | and ^");
  return {pair[0], pair[1]};
}

Difficulty read_difficulty(const Given& given) {
  const auto difficulty = difficulty_named(tidy(given.value));
  if (!difficulty) given.refuse("easy, medium or hard");
  return *difficulty;
}

Number read_secret(const Given& given, Command command) {
  return read_number(given, command == Command::classic ? classic_range : widest_range);
}

enum class Value { needed, none };

struct Flag {
  std::string_view name;
  std::string_view commands;  ///< Those that use it, worded for a refusal.
  void (*apply)(Options&, const Given&);
  Value value = Value::needed;
};

constexpr Range paces{0, 10'000};
constexpr std::string_view games = "classic, custom and memory";
constexpr std::string_view all = "classic, custom, memory and stats";

constexpr auto flags = std::to_array<Flag>({
    {"--secret", "classic and custom",
     [](auto& o, auto& g) { o.known.secret = read_secret(g, o.command); }},
    {"--line-chars", "classic", [](auto& o, auto& g) { o.line_style = read_line_chars(g); }},
    {"--min", "custom", [](auto& o, auto& g) { o.known.lowest = read_number(g, widest_range); }},
    {"--max", "custom", [](auto& o, auto& g) { o.known.highest = read_number(g, widest_range); }},
    {"--attempts", "custom", [](auto& o, auto& g) { o.attempts = read_number(g, attempt_limits); }},
    {"--difficulty", "custom and memory",
     [](auto& o, auto& g) { o.difficulty = read_difficulty(g); }},
    {"--backward", "memory", [](auto& o, auto&) { o.direction = Direction::backward; },
     Value::none},
    {"--pace", "memory", [](auto& o, auto& g) { o.pace.emplace(read_number(g, paces)); }},
    {"--seed", games, [](auto& o, auto& g) { o.seed = read_seed(g); }},
    {"--no-save", games, [](auto& o, auto&) { o.saving = Saving::off; }, Value::none},
    {"--history", all, [](auto& o, auto& g) { o.history = g.value; }},
    {"--color", all, [](auto& o, auto& g) { o.colour = read_colour(g); }},
});

const Flag& flag_named(const std::string& name) {
  for (const Flag& flag : flags)
    if (flag.name == name) return flag;
  if (name == "--help" || name == "--version") throw UsageError(name + " takes no value");
  throw UsageError("there is no flag '" + name + "' (--help lists them)");
}

/// Takes the value off the front of `rest` if it is not behind an equals sign.
Given read_flag(const std::string& argument, std::span<const std::string>& rest) {
  const std::size_t equals = argument.find('=');
  Given given{argument.substr(0, equals), ""};
  if (flag_named(given.name).value == Value::none) {
    if (equals != std::string::npos) throw UsageError(given.name + " takes no value");
    return given;
  }
  if (equals != std::string::npos) {
    given.value = argument.substr(equals + 1);
  } else if (!rest.empty() && (!rest.front().starts_with("--") || rest.front() == "--")) {
    given.value = rest.front();
    rest = rest.subspan(1);
  }
  if (given.value.empty()) throw UsageError(given.name + " needs a value");
  return given;
}

Command read_command(const std::string& word) {
  for (std::size_t index = 0; index < command_names.size(); ++index)
    if (command_names[index] == tidy(word)) return static_cast<Command>(index);
  throw UsageError("'" + word + "' is not classic, custom, memory or stats (--help explains them)");
}

/// Turns a custom difficulty into its numbers, and checks that the numbers agree.
void settle_custom_game(Options& options) {
  auto& [lowest, highest, secret] = options.known;
  if (options.difficulty) {
    if (lowest || highest || options.attempts)
      throw UsageError(
          "--difficulty sets the range and the attempts, so it cannot go with --min, "
          "--max or --attempts");
    const Rules rules = custom_rules(*options.difficulty);
    lowest = rules.range.low;
    highest = rules.range.high;
    options.attempts = rules.attempts;
  }
  const Range range = options.known.range();
  if (range.size() == 0)
    throw UsageError("--max " + std::to_string(range.high) + " is below --min " +
                     std::to_string(range.low));
  if (secret && !range.contains(*secret))
    throw UsageError("--secret " + std::to_string(*secret) + " is not " + between(range));
}

}  // namespace

Options parse_options(std::span<const std::string> arguments) {
  Options options;
  std::optional<Command> command;
  std::vector<Given> given_flags;
  while (!arguments.empty()) {
    const std::string& argument = arguments.front();
    arguments = arguments.subspan(1);
    if (argument == "--help" || argument == "-h" || argument == "--version") {
      options.command = argument == "--version" ? Command::version : Command::help;
      return options;
    }
    if (argument.starts_with('-'))
      given_flags.push_back(read_flag(argument, arguments));
    else if (!command)
      command = read_command(argument);
    else
      throw UsageError("'" + argument + "' is extra: name one game, and put values after flags");
  }
  options.command = command.value_or(Command::classic);
  const std::string name(command_names.at(static_cast<std::size_t>(options.command)));
  for (const Given& given : given_flags) {
    const Flag& flag = flag_named(given.name);
    if (flag.commands.find(name) == std::string_view::npos)
      throw UsageError(given.name + " is for " + std::string(flag.commands) + ", not for " + name);
    flag.apply(options, given);
  }
  if (options.command == Command::custom) settle_custom_game(options);
  return options;
}

bool should_save(const Result& result, const Options& options) {
  const bool practice =
      options.seed || options.known.secret || options.pace || result.secrecy == Secrecy::revealed;
  const bool cleared_levels = std::holds_alternative<MemoryRules>(result.rules) && result.score > 0;
  return options.saving == Saving::on && !practice &&
         (result.outcome != Outcome::quit || cleared_levels);
}

}  // namespace number_guesser
