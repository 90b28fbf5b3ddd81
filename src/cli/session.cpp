#include "cli/session.hpp"

#include <utility>

#include "cli/help_texts.hpp"
#include "games/dialogue.hpp"

namespace number_guesser {
namespace {

std::uint64_t fresh_seed() {
  // The clock is mixed in because old MinGW's random_device repeats itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device{}()} << 32) ^ static_cast<std::uint64_t>(now);
}

Colour automatic_colour(terminal::Traits traits) {
  return traits.understands_escapes && terminal::environment("NO_COLOR").empty() ? Colour::on
                                                                                 : Colour::off;
}

/// The options for a switch to `game`: after `custom --seed 7 --min 5`, liar gets only --seed 7.
Options with_shared_flags(const CommandRow& game, const Options& launch) {
  Options options;
  options.command = game.command;
  options.name = game.name;
  if (game.takes(Flag::seed)) options.seed = launch.seed;
  options.history = launch.history;
  options.saving = launch.saving;
  options.colour = launch.colour;
  options.pictures = launch.pictures;
  if (game.check_flags != nullptr) game.check_flags(options);
  return options;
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

std::optional<Game> Session::start_next_game() {
  playing_ = next_.value();
  next_.reset();
  guesser_ = NumberGuesser(playing_.seed ? *playing_.seed : fresh_seed());
  const CommandRow& game = *command_named(playing_.name);
  console_.set_help(help_at_prompt(game));
  return game.start({playing_, console_, guesser_, scorebook_, world_.today});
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

std::optional<HistoryError> Session::show_stats() {
  const auto origin = launch_.history ? PathOrigin::chosen : PathOrigin::usual;
  const auto report = scorebook_.report(origin, page_of(console_), colour_, world_.today());
  if (const auto* error = std::get_if<HistoryError>(&report)) return *error;
  console_.say(std::get<std::string>(report));
  return std::nullopt;
}

Reaction Session::react_to(std::string_view answer) {
  const CommandRow* command = command_named(answer);
  if (command == nullptr) return Reaction::none;
  if (command->is_game()) {
    next_ = with_shared_flags(*command, launch_);
    return Reaction::leave;
  }
  if (const auto error = show_stats()) world_.warn(error->message);
  return Reaction::ask_again;
}

}  // namespace number_guesser
