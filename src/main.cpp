// Wires the parts together, drives the play-again loop and picks the exit status.
#include <iostream>
#include <utility>

#include "number_guesser/help.hpp"
#include "number_guesser/options.hpp"

namespace number_guesser {
namespace {

enum ExitStatus { success = 0, failure = 1, bad_command_line = 2 };

struct Session {
  const Options& options;
  Console console;
  NumberGuesser guesser;
};

std::uint64_t fresh_seed() {
  // The clock is mixed in because old MinGW's random_device repeats itself.
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return std::uint64_t{std::random_device{}()} << 32 ^ static_cast<std::uint64_t>(now);
}

Colour pick_colour(const Options& options, terminal::Traits traits) {
  const bool welcome = traits.understands_escapes && terminal::environment("NO_COLOR").empty();
  return options.colour.value_or(welcome ? Colour::on : Colour::off);
}

void play_until_done(Console& console, const std::function<Result()>& play_round) {
  while (play_round().outcome != Outcome::quit && ask_play_again(console)) {
  }
}

void play_guessing(Session& session, const Rules& rules) {
  const Options& options = session.options;
  std::optional<Number> secret = options.known.secret;
  play_until_done(session.console, [&] {
    return session.guesser.play_round(session.console, rules, std::exchange(secret, {}),
                                      options.line_style);
  });
}

void play_custom(Session& session) {
  const Options& options = session.options;
  if (const auto range = ask_range(session.console, options.known))
    play_guessing(session, {Feedback::coach, *range, options.attempts.value_or(default_attempts),
                            options.difficulty});
}

void run(const Options& options, terminal::Traits traits) {
  if (options.command == Command::help) {
    std::cout << usage_text() << '\n';
  } else if (options.command == Command::version) {
    std::cout << "number_guesser " NUMBER_GUESSER_VERSION "\n";
  } else {
    const ConsoleSetup setup{traits, pick_colour(options, traits), game_help(options.command),
                             terminal::width};
    Session session{options, Console(terminal::input(), std::cout, setup),
                    NumberGuesser(options.seed ? *options.seed : fresh_seed())};
    if (options.command == Command::classic) play_guessing(session, Rules{});
    if (options.command == Command::custom) play_custom(session);
  }
}

ExitStatus fail(std::string_view cause, ExitStatus status) {
  std::cerr << "number_guesser: " << cause << '\n';
  return status;
}

}  // namespace
}  // namespace number_guesser

int main(int argc, char** argv) {
  using namespace number_guesser;
  try {
    const terminal::Traits traits = terminal::prepare();
    run(parse_options(terminal::arguments(argc, argv)), traits);
    return std::cout.flush() ? success : fail("cannot write the output.", failure);
  } catch (const UsageError& error) {
    return fail(error.what(), bad_command_line);
  } catch (const std::exception& error) {
    return fail(error.what(), failure);
  }
}
