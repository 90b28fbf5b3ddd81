// Wires the parts together, drives the play-again loop, saves results and picks the exit status.
#include <iostream>

#include "cli/help.hpp"
#include "cli/saving.hpp"
#include "games/questions.hpp"
#include "io/terminal.hpp"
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

void play(const Options& options, Console& console, Scorebook& scorebook) {
  NumberGuesser guesser(options.seed ? *options.seed : fresh_seed());
  const auto game =
      command_named(options.name)->start({options, console, guesser, scorebook, terminal::today()});
  if (!game) return;
  for (Turn turn = Turn::first;; turn = Turn::later) {
    const RoundEnd end = (*game)(turn);
    if (end.result && has_score(*end.result) && options.saving == Saving::on &&
        !why_practice(*end.result, options, turn))
      scorebook.save(terminal::today(), *end.result);
    if (end.outcome == Outcome::quit || !ask_yes_or_no(console, end.next_prompt)) return;
  }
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
    Console console(terminal::input(), std::cout,
                    {traits, colour, game_help(*command_named(options.name)), terminal::width});
    Scorebook scorebook(history_path(options.history), warn);
    terminal::postpone_endings();
    play(options, console, scorebook);
    scorebook.close();
    std::cout.flush();
    terminal::end_if_asked();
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
