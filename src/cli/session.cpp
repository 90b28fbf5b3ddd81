#include "cli/session.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "cli/command_line.hpp"
#include "cli/help_texts.hpp"
#include "games/dialogue.hpp"
#include "io/environment.hpp"
#include "io/text.hpp"

namespace number_guesser {
namespace {

Colour automatic_colour(terminal::Traits traits) {
  return traits.understands_escapes && terminal::environment("NO_COLOR").empty() ? Colour::on
                                                                                 : Colour::off;
}

HistoryFiles files_for(const Options& launch, const Surroundings& world) {
  const std::filesystem::path history = history_path(launch.history);
  return {history, spare_path(history, world.folder_for_spares)};
}

std::uint64_t fresh_seed() {
  // The clock is mixed in because old MinGW's random_device repeats itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device{}()} << 32) ^ static_cast<std::uint64_t>(now);
}

/// False for a round that was quit, unless it is a memory run that had cleared a level.
bool has_score(const Result& result) {
  const bool cleared_levels = std::holds_alternative<MemoryRules>(result.rules) && result.score > 0;
  return result.outcome != Outcome::quit || cleared_levels;
}

/// The history tells the built-in games apart by their rules. Any other game goes by its name, even
/// one that borrows a built-in game's round.
Result as_saved(const Result& result, const std::string& game) {
  if (is_built_in_game(game) && !std::holds_alternative<AddedGame>(result.rules)) return result;
  return {AddedGame{game}, result.outcome, result.score, result.secrecy};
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
      scorebook_(files_for(launch, world_), world_.warn),
      next_(launch.command == Command::play ? std::optional(launch) : std::nullopt) {}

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
  if (!end.result) {
    if (end.outcome != Outcome::quit) ++unsaved_[playing_.name + " keeps no scores"];
    return;
  }
  const Result result = as_saved(*end.result, playing_.name);
  if (is_passed_over(console_, result.score)) return;
  if (const auto reason = why_practice(playing_, turn, result.secrecy)) {
    record_practice(result, *reason);
  } else if (has_score(result) && launch_.saving == Saving::on) {
    save(result);
  } else if (has_score(result)) {
    scorebook_.remember(result);
    ++unsaved_["you gave --no-save"];
  }
}

void Session::save(const Result& result) {
  world_.out.flush();  // Saving may have to wait for a lock, and the result should not.
  const Date day = result.puzzle ? *result.puzzle : world_.today();
  const std::optional<BadRow> fault = fault_in_saving(iso_date(day), result);
  if (!fault) {
    scorebook_.save(day, result);
    return;
  }
  const std::string reason(fault->cause);
  if (++unsaved_[reason] == 1)
    world_.warn("this round of " + printable(playing_.name) + " is not saved, because " + reason +
                '.');
}

void Session::record_practice(const Result& result, std::string_view reason) {
  if (has_score(result)) ++unsaved_[std::string(reason)];
  // A player who gave --history expects to find the round in that file.
  if (launch_.history && launch_.saving == Saving::on && !has_explained_practice_)
    world_.warn("this round is practice and is not saved, because " + std::string(reason) + '.');
  has_explained_practice_ = true;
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

void Session::show_stats(Moment moment) {
  StatsRequest request{.files = scorebook_.files(),
                       .origin = launch_.history ? PathOrigin::chosen : PathOrigin::usual,
                       .moment = moment,
                       .unsaved = unsaved_,
                       .page = page_of(console_),
                       .colour = colour_,
                       .today = world_.today()};
  if (scorebook_.rounds_in_memory() > 0)
    request.unsaved["the history could not be written"] = scorebook_.rounds_in_memory();

  const StatsReport report = stats_report(request, world_.warn);
  console_.show(report.text);
  if (!report.error) return;
  if (moment == Moment::at_launch) throw HistoryError(*report.error);
  world_.warn(report.error->what());
}

Reaction Session::react_to(std::string_view answer) {
  if (asks_for_help(answer)) {
    show_help(help_at_prompt(row_of_game(), page_of(console_)));
    return Reaction::ask_again;
  }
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
  for (const std::string_view variant : variants_of(row_of_game()))
    if (word == variant || word == "--" + std::string(variant))
      return "To start that variant, type: " + playing_.name + ' ' + std::string(variant);
  const std::string cost = cost_of_leaving();
  return opening_line(playing_.name) + (cost.empty() ? "" : '\n' + cost);
}

void Session::show_help(const std::string& text) {
  console_.say(text);
  const std::string cost = cost_of_leaving();
  if (!cost.empty()) console_.say(cost);
}

const GameRow& Session::row_of_game() const { return *game_named(playing_.name); }

std::optional<Reminder> Session::reminder() const {
  if (!game_ || !game_->reminder) return std::nullopt;
  return game_->reminder();
}

std::string Session::cost_of_leaving() const {
  const std::optional<Reminder> note = reminder();
  return note ? note->cost_of_leaving : "";
}

}  // namespace number_guesser
