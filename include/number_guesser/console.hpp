// Prompts and replies over two streams.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>

#include "number_guesser/line_reader.hpp"
#include "number_guesser/style.hpp"
#include "number_guesser/terminal.hpp"

namespace number_guesser {

/// What became of an answer that might be a command.
enum class Reaction { none, ask_again, leave, switch_game };

struct ConsoleSetup {
  terminal::Traits traits = {};
  Colour colour = Colour::off;
  Pictures pictures = Pictures::on;
  std::function<int()> terminal_width = terminal::width;
  std::function<int()> terminal_height = terminal::height;
  std::string opening = "Type quit to leave.";                ///< For `mention_commands`.
  std::function<Reaction(std::string_view)> react_to = {};    ///< Sees each answer first.
  std::function<std::string(std::string_view)> way_out = {};  ///< For `refuse`.
};

class Console {
 public:
  Console(std::istream& in, std::ostream& out, ConsoleSetup setup);

  /// The next answer, tidied; nothing after `quit`, the end of input or a failed write.
  /// Commands, and lines that are not usable text, are dealt with here.
  [[nodiscard]] std::optional<std::string> ask(std::string_view prompt);

  /// The line that `ask` has just read, before it was tidied.
  std::string_view typed_line() const { return typed_line_; }

  /// With that line, and with those that were refused or were commands.
  std::int64_t lines_read() const { return lines_read_; }

  /// Writes one whole line. On a terminal of under 80 columns it is wrapped between words.
  void say(const auto&... parts) {
    if (width() >= page_width) {
      (*out_ << ... << parts) << '\n';
    } else {
      std::ostringstream line;
      (line << ... << parts) << '\n';
      *out_ << wrapped(line.str());
    }
    recover_if_interrupted();
  }

  /// Says why the last answer will not do. If it had letters, a person at a terminal may have been
  /// looking for a command, and is told what would work.
  void refuse(std::string_view reason);

  /// Whether a person at a terminal has just answered with another game's name.
  bool is_switching() const { return last_reaction_ == Reaction::switch_game && is_at_terminal(); }

  /// Writes `text` as it is, and makes it appear at once.
  void show(std::string_view text);

  /// Tells a person at a terminal about the commands, the first time only.
  void mention_commands();

  std::string paint(std::string_view text, Tone tone) const {
    return number_guesser::paint(text, tone, setup_.colour);
  }
  bool is_at_terminal() const {
    return setup_.traits.input_is_terminal && setup_.traits.output_is_terminal;
  }
  bool can_erase() const { return setup_.traits.understands_escapes; }
  Pictures pictures() const { return setup_.pictures; }
  int width() const;
  /// 0 unless a person is at a terminal that knows it.
  int height() const { return is_at_terminal() ? setup_.terminal_height() : 0; }

 private:
  Reaction react_to(const Line& line, std::string_view answer);
  std::string wrapped(std::string_view text) const;
  void recover_if_interrupted();

  LineReader lines_;
  std::ostream* out_;
  ConsoleSetup setup_;
  std::string typed_line_;
  std::int64_t lines_read_ = 0;
  Reaction last_reaction_ = Reaction::none;
  bool mentioned_commands_ = false;
};

}  // namespace number_guesser
