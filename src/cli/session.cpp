#include "cli/session.hpp"

#include "cli/command_line.hpp"
#include "cli/help_texts.hpp"
#include "games/dialogue.hpp"

namespace number_guesser {
namespace {

Colour automatic_colour(terminal::Traits traits) {
  return traits.understands_escapes && terminal::environment("NO_COLOR").empty() ? Colour::on
                                                                                 : Colour::off;
}

bool starts_game(const Options& options) {
  return options.command != Command::help && options.command != Command::version &&
         options.command != Command::stats;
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
                .react_to = [this](std::string_view answer) { return react_to(answer); },
                .way_out = [this](std::string_view line) { return way_out(line); },
                .terminal_height = world_.terminal_height}),
      scorebook_(history_path(launch.history), world_.warn),
      next_(starts_game(launch) ? std::optional(launch) : std::nullopt) {}

std::uint64_t Session::next_seed() const {
  if (next_.value().seed) return *next_->seed;
  // The clock is mixed in because old MinGW's random_device repeats itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device{}()} << 32) ^ static_cast<std::uint64_t>(now);
}

std::optional<Game> Session::start_next_game(NumberGuesser& guesser) {
  if (console_.is_switching()) console_.say("");
  playing_ = next_.value();
  next_.reset();
  const GameRow& game = *game_named(playing_.name);
  console_.set_help(help_at_prompt(game, launch_.pictures));
  return game.start({playing_, console_, guesser, scorebook_, world_.today, reply_to_own_name_});
}

void Session::record(const Result& result, Turn turn) {
  if (is_passed_over(console_, result.score)) return;
  if (const auto reason = why_practice(playing_, turn, result.secrecy)) {
    // Whoever names a history file expects to find the round in it.
    if (launch_.history && launch_.saving == Saving::on && !has_explained_practice_)
      world_.warn("this round is practice and is not saved, because " + std::string(*reason) + '.');
    has_explained_practice_ = true;
  } else if (has_score(result) && launch_.saving == Saving::on) {
    scorebook_.save(result.puzzle ? *result.puzzle : world_.today(), result);
  } else if (has_score(result)) {
    scorebook_.remember(result);
  }
}

void Session::reply_to(const Options& question, Moment moment) {
  const std::size_t width = page_of(console_).width;
  if (question.command == Command::stats)
    show_stats(moment);
  else if (question.command == Command::version)
    console_.say("number_guesser " NUMBER_GUESSER_VERSION);
  else if (const GameRow* game = game_named(question.topic))
    console_.say(wrap(help_about(*game, launch_.pictures, moment), width));
  else
    console_.say(usage_text(width));
}

void Session::show_stats(Moment moment) {
  const auto origin = launch_.history ? PathOrigin::chosen : PathOrigin::usual;
  const auto report = scorebook_.report(moment, origin, page_of(console_), colour_, world_.today());
  if (const auto* text = std::get_if<std::string>(&report))
    console_.show(*text + '\n');
  else if (moment == Moment::during_game)
    world_.warn(std::get<HistoryError>(report).message);
  else
    throw std::runtime_error(std::get<HistoryError>(report).message);
}

Reaction Session::react_to(std::string_view answer) {
  if (!is_command_line(answer)) return Reaction::none;
  try {
    return follow(parse_typed_line(console_.typed_line()));
  } catch (const UsageError& error) {
    const std::string reply = std::string("Sorry, but ") + error.what() + error.way_out;
    console_.refuse(console_.is_at_terminal() ? wrap(reply, page_of(console_).width) : reply);
    return Reaction::ask_again;
  }
}

Reaction Session::follow(const Options& typed) {
  if (!starts_game(typed)) {
    reply_to(typed, Moment::during_game);
  } else if (typed.name == playing_.name && !reply_to_own_name_.empty()) {
    console_.say(reply_to_own_name_);
  } else {
    next_ = typed;
    // After `custom --seed 7 --min 5`, a typed "liar" gets the seed, but not --min.
    if (!typed.seed && takes(*game_named(typed.name), Flag::seed)) next_->seed = launch_.seed;
    return Reaction::switch_game;
  }
  return Reaction::ask_again;
}

std::string Session::way_out(std::string_view refused_line) const {
  const std::string word = tidy(with_plain_hyphens(refused_line));
  for (const std::string_view variant : variants_of(*game_named(playing_.name)))
    if (word == variant || word == "--" + std::string(variant))
      return "To start that variant, type: " + playing_.name + ' ' + std::string(variant);
  return opening_line(playing_.name);
}

}  // namespace number_guesser
