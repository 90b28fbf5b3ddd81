#include "cli/session.hpp"

#include <utility>

#include "cli/command_line.hpp"
#include "cli/help_texts.hpp"
#include "games/dialogue.hpp"

namespace number_guesser {
namespace {

Colour automatic_colour(terminal::Traits traits) {
  return traits.understands_escapes && terminal::environment("NO_COLOR").empty() ? Colour::on
                                                                                 : Colour::off;
}

/// What a typed line inherits: after `custom --seed 7 --min 5 --no-save`, a typed "liar" gets the
/// seed and --no-save, but not --min.
Options with_launch_flags(Options typed, const Options& launch) {
  if (!typed.seed && takes(*game_named(typed.name), Flag::seed)) typed.seed = launch.seed;
  typed.history = launch.history;
  typed.saving = launch.saving;
  typed.colour = launch.colour;
  typed.pictures = launch.pictures;
  return typed;
}

}  // namespace

bool has_score(const Result& result) {
  const bool cleared_levels = std::holds_alternative<MemoryRules>(result.rules) && result.score > 0;
  return result.outcome != Outcome::quit || cleared_levels;
}

Session::Session(const Options& launch, Surroundings world)
    : launch_(launch),
      world_(std::move(world)),
      colour_(launch.colour.value_or(automatic_colour(world_.traits))),
      console_(world_.in, world_.out,
               {.traits = world_.traits,
                .colour = colour_,
                .help = "",  // Each game sets its own when it starts.
                .terminal_width = world_.terminal_width,
                .pictures = launch.pictures,
                .opening = opening_line(launch.name),
                .react_to = [this](std::string_view answer) { return react_to(answer); }}),
      scorebook_(history_path(launch.history), world_.warn),
      next_(launch) {}

std::uint64_t Session::next_seed() const {
  if (next_.value().seed) return *next_->seed;
  // The clock is mixed in because old MinGW's random_device repeats itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device{}()} << 32) ^ static_cast<std::uint64_t>(now);
}

std::optional<Game> Session::start_next_game(NumberGuesser& guesser) {
  playing_ = next_.value();
  next_.reset();
  const GameRow& game = *game_named(playing_.name);
  console_.set_help(help_at_prompt(game, playing_.pictures));
  return game.start({playing_, console_, guesser, scorebook_, world_.today});
}

void Session::record(const Result& result, Turn turn) {
  if (const auto reason = why_practice(playing_, turn, result.secrecy)) {
    // Whoever names a history file expects to find the round in it.
    if (playing_.history && playing_.saving == Saving::on && !has_explained_practice_)
      world_.warn("this round is practice and is not saved, because " + std::string(*reason) + '.');
    has_explained_practice_ = true;
  } else if (has_score(result) && playing_.saving == Saving::on) {
    scorebook_.save(result.puzzle ? *result.puzzle : world_.today(), result);
  } else if (has_score(result)) {
    scorebook_.remember(result);
  }
}

std::optional<HistoryError> Session::show_stats(Moment moment) {
  const auto origin = launch_.history ? PathOrigin::chosen : PathOrigin::usual;
  const auto report = scorebook_.report(moment, origin, page_of(console_), colour_, world_.today());
  if (const auto* error = std::get_if<HistoryError>(&report)) return *error;
  console_.show(std::get<std::string>(report) + '\n');
  return std::nullopt;
}

Reaction Session::react_to(std::string_view answer) {
  if (answer == "stats") {
    if (const auto error = show_stats(Moment::during_game)) world_.warn(error->message);
    return Reaction::ask_again;
  }
  const bool names_game = game_named(answer.substr(0, answer.find_first_of(" \t"))) != nullptr;
  return names_game || answer == "--help" ? follow_command_line() : Reaction::none;
}

Reaction Session::follow_command_line() {
  try {
    const Options typed = parse_typed_line(console_.typed_line());
    if (typed.command == Command::help || typed.command == Command::version) {
      console_.say(typed.command == Command::help ? usage_text() : version_text());
      return Reaction::ask_again;
    }
    next_ = with_launch_flags(typed, launch_);
    return Reaction::leave;
  } catch (const UsageError& error) {
    const std::string reply = std::string("Sorry, but ") + error.what();
    console_.say(console_.is_at_terminal() ? wrap(reply, page_of(console_).width) : reply);
    return Reaction::ask_again;
  }
}

}  // namespace number_guesser
