#include "number_guesser/console.hpp"

#include <utility>

#include "io/terminal.hpp"

namespace number_guesser {

constexpr std::size_t longest_answer = 1024;

Console::Console(std::istream& in, std::ostream& out, ConsoleSetup setup)
    : lines_(in, longest_answer), out_(&out), setup_(std::move(setup)) {
  in.tie(&out);
}

std::optional<std::string> Console::ask(std::string_view prompt) {
  while (!terminal::is_ending() && *out_ << prompt) {
    const Line line = lines_.next();
    // A signal may have cut the line short, so it is not taken for an answer.
    const auto [kind, text] = terminal::is_ending() ? Line{} : line;
    // A terminal echoes the answer and its Enter by itself; elsewhere we finish the line.
    if (!setup_.traits.input_is_terminal)
      say(kind == Line::Kind::too_long ? printable(text.substr(0, 20)) + "..." : printable(text));
    else if (kind == Line::Kind::end)
      say("");

    std::string answer = tidy(text);
    if (kind == Line::Kind::too_long)
      say("Sorry, that line is too long (over ", longest_answer, " bytes). Try again.");
    else if (kind == Line::Kind::utf16)
      say("Sorry, that looks like UTF-16 text. Send it as UTF-8 or ASCII.");
    else if (kind == Line::Kind::end || answer == "quit" || answer == "q")
      break;
    else if (answer == "help" || answer == "?")
      say(setup_.help);
    else
      return answer;
  }
  // Under `| tee` the terminal's echo does not reach our output.
  if (setup_.traits.input_is_terminal && !setup_.traits.output_is_terminal) say("");
  return std::nullopt;
}

void Console::mention_commands() {
  const bool at_terminal = setup_.traits.input_is_terminal && setup_.traits.output_is_terminal;
  if (at_terminal && !std::exchange(mentioned_commands_, true))
    say(paint("Type help for the rules, quit to leave.", Tone::dim));
}

int Console::width() const {
  const bool can_measure = setup_.traits.output_is_terminal && setup_.terminal_width;
  const int columns = can_measure ? setup_.terminal_width() : 0;
  return columns > 0 ? columns : page_width;
}

}  // namespace number_guesser
