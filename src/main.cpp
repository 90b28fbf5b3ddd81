// Wires the parts together, drives the play-again loop, saves results and picks the exit status.
#include <algorithm>
#include <ctime>
#include <iostream>
#include <utility>

#include "number_guesser/help.hpp"
#include "number_guesser/history.hpp"
#include "number_guesser/memory.hpp"
#include "number_guesser/options.hpp"
#include "number_guesser/stats.hpp"

namespace number_guesser {
namespace {

enum ExitStatus { success = 0, failure = 1, bad_command_line = 2 };

void warn(std::string_view message) { std::cerr << "number_guesser: " << message << '\n'; }

std::uint64_t fresh_seed() {
  // The clock is mixed in because old MinGW's random_device repeats itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return (std::uint64_t{std::random_device{}()} << 32) ^ static_cast<std::uint64_t>(now);
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", std::localtime(&now))};
}

struct Session {
  Options options;
  Console console;
  NumberGuesser guesser{options.seed ? *options.seed : fresh_seed()};
  bool warned_about_saving = false;
};

void save(Session& session, const Result& result) {
  if (!should_save(result, session.options)) return;
  const auto error = append_to_history(history_path(session.options.history), today(), result);
  if (error && !std::exchange(session.warned_about_saving, true)) warn(error->message);
}

void play_until_done(Session& session, const std::function<Result()>& play_round) {
  Result result;
  do {
    result = play_round();
    save(session, result);
    session.options.known.secret.reset();  // It fixes the first round only.
  } while (result.outcome != Outcome::quit && ask_play_again(session.console));
}

void play_guessing(Session& session) {
  const Options& options = session.options;
  Rules rules;
  if (options.command == Command::custom) {
    const auto range = ask_range(session.console, options.known);
    if (!range) return;
    rules = {Feedback::coach, *range, options.attempts.value_or(default_attempts),
             options.difficulty};
  }
  play_until_done(session, [&] {
    return session.guesser.play_round(session.console, rules, options.known.secret,
                                      options.line_style);
  });
}

void play_memory(Session& session) {
  const Options& options = session.options;
  introduce_memory(session.console, options.direction);
  const auto difficulty = options.difficulty ? options.difficulty : ask_difficulty(session.console);
  if (!difficulty) return;
  const MemoryRules rules{options.direction, *difficulty};
  const Timing timing{options.pace.value_or(usual_interval(*difficulty)), terminal::hold};
  Number best = best_level(history_path(options.history), rules, warn);
  play_until_done(session, [&] {
    const Result result = play_memory_run(session.console, session.guesser, rules, timing, best);
    best = std::max(best, result.score);
    return result;
  });
}

void show_stats(const std::filesystem::path& file, Colour colour) {
  Stats stats;
  const auto error = read_history(
      file, [&](const Result& round) { stats.add(round); }, warn);
  if (error) throw std::runtime_error(error->message);
  const char* no_file = "none, as there is no home folder (use --history FILE)";
  std::cout << stats.describe(colour) << "\nHistory file:\n";
  std::cout << (file.empty() ? no_file : display(file)) << '\n';
}

void run(const Options& options, terminal::Traits traits) {
  const bool colourful = traits.understands_escapes && terminal::environment("NO_COLOR").empty();
  const Colour colour = options.colour.value_or(colourful ? Colour::on : Colour::off);
  if (options.command == Command::help) {
    std::cout << usage_text() << '\n';
  } else if (options.command == Command::version) {
    std::cout << "number_guesser " NUMBER_GUESSER_VERSION "\n";
  } else if (options.command == Command::stats) {
    show_stats(history_path(options.history), colour);
  } else {
    const ConsoleSetup setup{traits, colour, game_help(options.command), terminal::width};
    Session session{options, Console(terminal::input(), std::cout, setup)};
    if (options.command == Command::memory)
      play_memory(session);
    else
      play_guessing(session);
  }
  if (!std::cout.flush()) throw std::runtime_error("cannot write the output.");
}

}  // namespace
}  // namespace number_guesser

int main(int argc, char** argv) {
  using namespace number_guesser;
  try {
    const terminal::Traits traits = terminal::prepare();
    run(parse_options(terminal::arguments(argc, argv)), traits);
    return success;
  } catch (const UsageError& error) {
    warn(error.what());
    return bad_command_line;
  } catch (const std::exception& error) {
    warn(error.what());
    return failure;
  }
}
