#include "number_guesser/console.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "io/layout.hpp"
#include "io/text.hpp"
#include "os/signals.hpp"

namespace number_guesser {
namespace {

constexpr std::size_t longest_answer = 1024;

std::string echo_of(const Line& line) {
  if (line.kind == Line::Kind::too_long) return printable(line.text.substr(0, 20)) + "...";
  return printable(line.text);
}

bool has_letters(std::string_view line) {
  // `tidy` turns the letters of other alphabets into *.
  return tidy(line).find_first_of("abcdefghijklmnopqrstuvwxyz*") != std::string::npos;
}

}  // namespace

Console::Console(std::istream& in, std::ostream& out, ConsoleSetup setup)
    : lines_(in, longest_answer), out_(&out), setup_(std::move(setup)) {
  in.tie(&out);
}

std::optional<std::string> Console::ask(std::string_view prompt) {
  while (!os::is_ending()) {
    if (width() < page_width)
      *out_ << wrapped(prompt);
    else
      *out_ << prompt;
    if (out_->fail()) break;
    Line line = lines_.next();  // This flushes the prompt first.
    recover_if_interrupted();
    if (os::is_ending()) line = {};  // A signal may have cut it short.
    // A terminal echoes the answer and its Enter by itself; elsewhere we finish the line.
    if (!setup_.traits.input_is_terminal)
      *out_ << echo_of(line) << '\n';
    else if (line.kind == Line::Kind::end)
      say("");

    typed_line_ = line.text;
    ++lines_read_;
    std::string answer = tidy(line.text);
    last_reaction_ = react_to(line, answer);
    if (last_reaction_ == Reaction::none) return answer;
    if (last_reaction_ != Reaction::ask_again) break;
  }
  // Under `| tee` the terminal's echo does not reach our output.
  if (setup_.traits.input_is_terminal && !setup_.traits.output_is_terminal) say("");
  return std::nullopt;
}

Reaction Console::react_to(const Line& line, std::string_view answer) {
  switch (line.kind) {
    case Line::Kind::too_long:
      refuse("Sorry, that line is too long (over " + std::to_string(longest_answer) +
             " bytes). Try again.");
      return Reaction::ask_again;
    case Line::Kind::utf16:
      refuse("Sorry, that looks like UTF-16 text. Send it as UTF-8 or ASCII.");
      return Reaction::ask_again;
    case Line::Kind::end: return Reaction::leave;
    case Line::Kind::text: break;
  }
  const Reaction reaction = setup_.react_to ? setup_.react_to(answer) : Reaction::none;
  if (reaction != Reaction::none) return reaction;
  if (answer == "quit" || answer == "q" || answer == "exit") return Reaction::leave;
  return Reaction::none;
}

void Console::refuse(std::string_view reason) {
  say(reason);
  if (is_at_terminal() && setup_.way_out && has_letters(typed_line_))
    say(paint(wrapped(setup_.way_out(typed_line_)), Tone::dim));
}

void Console::show(std::string_view text) {
  *out_ << text << std::flush;
  recover_if_interrupted();
}

void Console::mention_commands() {
  if (is_at_terminal() && !std::exchange(mentioned_commands_, true))
    say(paint(wrapped(setup_.opening), Tone::dim));
}

int Console::width() const {
  const int columns = setup_.traits.output_is_terminal ? setup_.terminal_width() : 0;
  return columns > 0 ? columns : page_width;
}

std::string Console::wrapped(std::string_view text) const {
  return wrap(text, static_cast<std::size_t>(std::min(width(), page_width)));
}

/// Ctrl-C fails a write that is waiting, as one does after Ctrl-S. The stream would then drop all
/// that follows, such as the daily's line to share.
void Console::recover_if_interrupted() {
  if (out_->bad() && errno == EINTR) out_->clear();
}

}  // namespace number_guesser
