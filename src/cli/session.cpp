#include "cli/session.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>

#include "cli/command_line.hpp"
#include "cli/help_texts.hpp"
#include "cli/stats_report.hpp"
#include "games/dialogue.hpp"
#include "io/text.hpp"
#include "os/environment.hpp"
#include "os/folders.hpp"
#include "os/signals.hpp"

namespace number_guesser {
namespace {

Colour automatic_colour(terminal::Traits traits) {
  return traits.understands_escapes && os::environment("NO_COLOR").empty() ? Colour::on
                                                                           : Colour::off;
}

std::uint64_t fresh_seed() {
  // The clock is mixed in because old MinGW's random_device repeats itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device{}()} << 32) ^ static_cast<std::uint64_t>(now);
}

HistoryFiles files_for(const Options& launch, const std::filesystem::path& folder_for_spares) {
  HistoryFiles files = files_of(history_path(launch.history), folder_for_spares);
  if (launch.history) files.origin = PathOrigin::chosen;
  return files;
}

}  // namespace

Session::Session(const Options& launch, Surroundings world)
    : launch_(launch),
      world_(std::move(world)),
      colour_(launch.colour.value_or(automatic_colour(world_.traits))),
      console_(world_.in, world_.out,
               {.traits = world_.traits,
                .colour = colour_,
                .pictures = launch.pictures,
                .terminal_width = world_.terminal_width,
                .terminal_height = world_.terminal_height,
                .opening = opening_line(launch.name),
                .react_to = [this](std::string_view answer) { return react_to(answer); },
                .way_out = [this](std::string_view line) { return way_out(line); }}),
      scorebook_(files_for(launch, world_.folder_for_spares), world_.warn),
      recorder_(launch, scorebook_, world_.warn, world_.today),
      next_(launch.command == Command::play ? std::optional(launch) : std::nullopt) {
  if (has_next_game()) mention_missing_history();
}

std::uint64_t Session::next_seed() const {
  const std::optional<std::uint64_t> chosen = next_.value().seed;
  return chosen ? *chosen : fresh_seed();
}

std::optional<Game> Session::start_next_game(NumberGuesser& guesser) {
  if (console_.is_switching()) console_.say("");
  playing_ = next_.value();
  next_.reset();
  game_.reset();
  game_ = row_of_game().start({playing_, console_, guesser, scorebook_, world_.today, world_.hold});
  return game_;
}

void Session::record(const RoundEnd& end, Turn turn) {
  if (end.result && is_passed_over(console_, end.result->score)) return;
  world_.out.flush();  // Saving may have to wait for a lock, and the result should not.
  recorder_.record(end, playing_, turn);
}

void Session::reply_to(const Options& question, Moment moment) {
  Page page = page_of(console_);
  if (question.pictures == Pictures::off) page.pictures = Pictures::off;
  if (question.command == Command::stats)
    show_stats(moment);
  else if (question.command == Command::version)
    console_.say("number_guesser " NUMBER_GUESSER_VERSION);
  else if (const GameRow* game = game_named(question.topic))
    show_help(help_about(*game, page, moment));
  else
    show_help(usage_text(page.width));
}

void Session::mention_missing_history() {
  const HistoryFiles& files = scorebook_.files();
  // With no home folder, ~/scores.csv has no path to show. Saving names that cause.
  if (!console_.is_at_terminal() || files.history.empty() || !is_chosen_but_missing(files)) return;
  console_.say("There is no history file here yet. If you expected one, check the path:");
  console_.show(display(os::one_spelling_of(files.history)) + "\n\n");  // `say` would wrap it.
}

void Session::show_stats(Moment moment) {
  const StatsRequest request{.files = scorebook_.files(),
                             .moment = moment,
                             .unsaved = recorder_.unsaved(),
                             .page = page_of(console_),
                             .colour = colour_,
                             .today = world_.today()};

  const StatsReport report = stats_report(request, world_.warn);
  console_.show(report.text);
  if (!report.error) return;
  if (moment == Moment::at_launch) throw HistoryError(*report.error);
  const os::DeadlinePause pause;  // There may be a round to save after this warning.
  world_.warn(report.error->what());
}

Reaction Session::react_to(std::string_view answer) {
  if (asks_for_help(answer)) {
    show_help(help_at_prompt(row_of_game(), page_of(console_)));
    return Reaction::ask_again;
  }
  // On a keyboard, q lies just below 1 and 2, so it may be a slip.
  if (answer == "q" && !confirm_leaving(answer)) return Reaction::ask_again;
  if (!is_command_line(answer)) return Reaction::none;
  try {
    return follow(parse_typed_line(console_.typed_line()), answer);
  } catch (const UsageError& error) {
    const std::string reply = std::string("Sorry, but ") + error.what() + error.way_out;
    console_.refuse(console_.is_at_terminal() ? wrap(reply, page_of(console_).width) : reply);
    return Reaction::ask_again;
  }
}

Reaction Session::follow(const Options& typed, std::string_view answer) {
  if (typed.command != Command::play) {
    reply_to(typed, Moment::during_game);
    return Reaction::ask_again;
  }
  const std::optional<Reminder> note = reminder();
  const bool names_what_is_running = typed.name == playing_.name || is_program_name(answer);
  if (note && names_what_is_running) {
    console_.say(note->reply_to_own_name);
    return Reaction::ask_again;
  }
  if (!confirm_leaving(answer)) return Reaction::ask_again;
  next_ = typed;
  // After `custom --seed 7 --min 5`, a typed "liar" gets the seed, but not --min.
  if (!typed.seed && takes(*game_named(typed.name), Flag::seed)) next_->seed = launch_.seed;
  return Reaction::switch_game;
}

bool Session::confirm_leaving(std::string_view answer) {
  const std::string cost = cost_of_leaving();
  if (cost.empty() || !console_.is_at_terminal()) return true;
  const Number line_number = console_.lines_read();
  if (doubted_ && doubted_->answer == answer && doubted_->line_number == line_number - 1)
    return true;
  doubted_ = {std::string(answer), line_number};
  console_.say(cost, " Type that again to leave.");
  return false;
}

std::string Session::way_out(std::string_view refused_line) const {
  const std::string word = tidy(with_plain_hyphens(refused_line));
  const GameRow& game = row_of_game();
  for (const std::string_view variant : variants_of(game))
    if (word == variant || word == "--" + std::string(variant))
      return "To start that variant, type: " + std::string(game.name) + ' ' + std::string(variant);
  const std::string cost = cost_of_leaving();
  return opening_line(game.name) + (cost.empty() ? "" : '\n' + cost);
}

void Session::show_help(const std::string& text) {
  console_.say(text);
  const std::string cost = cost_of_leaving();
  if (!cost.empty()) console_.say(cost);
}

const GameRow& Session::row_of_game() const {
  if (game_ && game_->row_in_play) return *game_->row_in_play();
  return *game_named(playing_.name);
}

std::optional<Reminder> Session::reminder() const {
  if (!game_ || !game_->reminder) return std::nullopt;
  return game_->reminder();
}

std::string Session::cost_of_leaving() const {
  const std::optional<Reminder> note = reminder();
  return note ? note->cost_of_leaving : "";
}

}  // namespace number_guesser
