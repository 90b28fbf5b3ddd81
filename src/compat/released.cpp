// A reader may skip this file: the game itself calls none of it. It keeps programs written against
// an earlier release working, by forwarding older public functions to the code that the game uses.
#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <iterator>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <variant>
#include <vector>

#include "cli/help_texts.hpp"
#include "cli/session.hpp"
#include "cli/stats_report.hpp"
#include "coach/halving_review.hpp"
#include "games/dialogue.hpp"
#include "games/lent_to_compat.hpp"
#include "io/require.hpp"
#include "number_guesser/help.hpp"
#include "number_guesser/review.hpp"
#include "number_guesser/stats.hpp"

namespace number_guesser {
namespace {

/// Another program may not switch games at a prompt, so this says how they are launched.
std::string help_with_launches(const std::string& opening,
                               const std::vector<const GameRow*>& games) {
  std::string text = opening;
  for (const std::string_view name : names_of(games))
    text.append("\n  number_guesser ").append(name);
  return wrap(text + "\nType quit or q to leave.", page_width);
}

}  // namespace

// help.hpp and options.hpp

std::string_view usage_text() {
  static const std::string text = usage_text(page_width);  // Static, so that the view stays valid.
  return text;
}

std::string game_help(const Options& options) {
  // A program written before `Options::name` existed sets only the command.
  const GameRow* game = &classic_game;
  for (const GameRow* row : all_games())
    if (row->command == options.command &&
        (row->command != Command::other_game || row->name == options.name))
      game = row;
  if (options.command == Command::other_game && game->command != Command::other_game)
    return help_with_launches("The games:", all_games());
  return help_with_launches(game->rules_for(options.pictures) + "\nOther games:",
                            games_other_than(game->name));
}

std::string game_help(Command game) {
  Options options;
  options.command = game;
  return game_help(options);
}

bool should_save(const Result& result, const Options& options) {
  return options.saving == Saving::on && !why_practice(options, Turn::first, result.secrecy) &&
         has_score(result);
}

// number_guesser.hpp, memory.hpp and questions.hpp

Result NumberGuesser::play_round(Console& console, const Rules& rules,
                                 std::optional<Number> fixed_secret, LineStyle style) {
  if (rules.feedback == Feedback::line)
    return play_classic_round(console, rules, fixed_secret, style);
  require(rules.feedback == Feedback::coach, "the feedback must be a line or a coach");
  require(rules.attempts.has_value(), "a coached round needs a limit on attempts");
  require_playable(rules.range, *rules.attempts);
  const Number secret = fixed_secret ? *fixed_secret : draw(rules.range);
  require(rules.range.contains(secret), "the secret is outside the range");
  open_custom_round(console, rules);
  return play_custom_round(console, rules, secret, Turn::first);
}

Result play_memory_run(Console& console, NumberGuesser& guesser, MemoryRules rules,
                       const Timing& timing, Number best) {
  return play_levels(
      console, guesser, rules, timing, [best] { return best; }, Stakes::record);
}

std::optional<Range> ask_range(Console& console, KnownNumbers known) {
  const auto answer = ask_range_or_preset(console, {known, Presets::refused});
  if (!answer) return std::nullopt;
  return std::get<Range>(*answer);
}

bool ask_play_again(Console& console) { return ask_yes_or_no(console, play_again_prompt); }

// coach.hpp and review.hpp, which are for the game with the hint

Answer answer_to(Number guess, Number secret) { return answer_to(guess, secret, Hint::within_one); }

Number best_wins(Number candidates, Number attempts) {
  return best_wins(candidates, attempts, Hint::within_one);
}

Number attempts_for_certainty(Number candidates) {
  return attempts_for_certainty(candidates, Hint::within_one);
}

Range still_possible(Range window, Number guess, Answer answer) {
  return still_possible(window, guess, answer, Hint::within_one);
}

Judgement judge(Range window, Number attempts, Number guess) {
  return judge(window, attempts, guess, Hint::within_one);
}

std::string describe_odds(Range range, Number attempts) {
  return describe_odds(range, attempts, Hint::within_one);
}

std::string review_round(Range range, Number attempts, Number secret,
                         std::span<const Number> guesses, Secrecy secrecy) {
  require_playable(range, attempts);
  require(range.contains(secret), "the secret is outside the range");
  require(!guesses.empty(), "a review needs at least one guess");
  require(std::ssize(guesses) <= attempts, "there are more guesses than attempts");
  const CustomRound round{
      range, attempts, Hint::within_one, secret, {guesses.begin(), guesses.end()}, secrecy};
  return review_round(round, Page{}, Key::shown);
}

// history.hpp and history_row.hpp

std::optional<HistoryError> read_history(const std::filesystem::path& file,
                                         const std::function<void(const Result&)>& on_round,
                                         const Warn& warn) {
  return read_rounds(
      file, [&](const SavedRound& round) { on_round(round.result); }, warn);
}

Number best_level(const std::filesystem::path& file, MemoryRules rules, const Warn& warn) {
  return Scorebook(file, warn).best_level(rules);
}

std::optional<HistoryError> append_to_history(const std::filesystem::path& file,
                                              std::string_view date, const Result& result) {
  return HistoryWriter(file).append(date, result);
}

std::string format_row(std::string_view day, const Result& round, const Columns& columns) {
  for (const std::size_t position : columns) {
    require(position < 65'536, "a column's position must be below 65,536");
    require(std::count(columns.begin(), columns.end(), position) == 1,
            "two columns cannot share a position");
  }
  return write_row(day, round, columns, ',');
}

struct RowParser::Seen {
  Headers headers;
};

HistoryRow RowParser::parse(std::string_view line) {
  Headers headers = seen_ ? seen_->headers : Headers{};
  if (!headers.first && first_order_) headers.first = Header{};  // The file began with a round.
  const Row row = read_row(line, headers);
  if (const auto* round = std::get_if<SavedRound>(&row)) {
    first_order_ = first_order();
    return round->result;
  }
  if (const auto* header = std::get_if<Header>(&row)) {
    first_order_ = first_order_.value_or(header->columns);
    headers.add(*header);
    seen_ = std::make_shared<const Seen>(Seen{headers});
    if (header->joined_round) return *header->joined_round;
    return HeaderRow{};
  }
  if (const auto* bad = std::get_if<BadRow>(&row)) return *bad;
  return EmptyRow{};
}

// stats.hpp

struct Stats::Contents {
  Totals totals;
};

Stats::Stats() : contents_(std::make_unique<Contents>()) {}

Stats::Stats(const Stats& other) : contents_(std::make_unique<Contents>(*other.contents_)) {}

Stats& Stats::operator=(const Stats& other) {
  if (this != &other) *contents_ = *other.contents_;
  return *this;
}

Stats::~Stats() = default;

void Stats::add(const Result& result) { contents_->totals.add(result); }

std::string Stats::describe(Colour colour) const {
  const std::string text = contents_->totals.describe(Page{}, colour, terminal::today());
  return text.empty() ? no_rounds_yet(Moment::at_launch) + '\n' : text;
}

// terminal.hpp

std::error_code terminal::append(const std::filesystem::path& file, std::string_view text) {
  const auto same_text = [text](FileEnd /*end*/) { return std::string(text); };
  const std::error_code error = LockWait().repeat([&] { return try_append(file, same_text); });
  // Callers know a lock that outlasts the wait by this code.
  return error == locked ? std::make_error_code(std::errc::timed_out) : error;
}

}  // namespace number_guesser
