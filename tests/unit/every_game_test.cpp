// What is asked of every game in the list, a learner's own too. Each check rests on something that
// the README or games/game.hpp says, and shows the output when it fails.
#include <streambuf>

#include "cli/command_line.hpp"
#include "cli/help_texts.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"

namespace number_guesser {
namespace {

/// Types one line when the game first asks, and echoes it to the screen as a terminal does.
class OneLineKeyboard : public std::streambuf {
 public:
  OneLineKeyboard(std::string line, std::ostream& screen)
      : line_(std::move(line)), screen_(&screen) {}

 private:
  int_type underflow() override {
    const bool has_typed = gptr() != nullptr;
    if (has_typed) return traits_type::eof();
    *screen_ << line_;
    setg(line_.data(), line_.data(), line_.data() + line_.size());
    return traits_type::to_int_type(line_.front());
  }

  std::string line_;
  std::ostream* screen_;
};

/// So wide that nothing is wrapped.
constexpr Page endless_page{100'000};

/// Whether a line of `text` has the command's name, at least two spaces, and its summary.
bool lists(const std::string& text, const GameRow& command) {
  const std::string start = "  " + std::string(command.name) + "  ";
  const std::vector<std::string> lines = lines_of(text);
  return std::any_of(lines.begin(), lines.end(), [&](const std::string& line) {
    return line.starts_with(start) && has(line, command.summary);
  });
}

}  // namespace

TEST_CASE("a game's name can be typed at a prompt") {
  for (const GameRow* game : all_games()) {
    INFO("'" << game->name
             << "' must be one word in lower case that starts with a letter, has at most 17 "
                "characters, and is no other command's name.");
    CHECK(game->name.size() <= 17);
    REQUIRE(is_command_line(tidy(game->name)));
    CHECK(command_named(parse_typed_line(game->name).name) == game);
  }
}

TEST_CASE("--help fits any terminal from 40 columns") {
  for (std::size_t width = 40; width <= 80; ++width) {
    INFO(usage_text(width));
    INFO("To fit " << width << " columns, a game's name or a word of its summary must be shorter.");
    REQUIRE(widest_line(usage_text(width)) <= width);
  }
}

TEST_CASE("--help sets each name apart from its summary") {
  const std::string help = usage_text(endless_page.width);
  for (const GameRow* command : all_commands()) {
    INFO(help << "\nWanted: a line with '" << command->name
              << "', two spaces or more, and its summary.");
    CHECK(lists(help, *command));
  }
}

TEST_CASE("each game's opening line names every other game, and its help says what each is") {
  for (const GameRow* game : all_games()) {
    const std::string help = help_at_prompt(*game, endless_page);
    const std::string opening = opening_line(game->name);
    for (const GameRow* other : all_commands()) {
      const std::string name = ' ' + std::string(other->name);
      const bool is_named =
          has(opening, name + ',') || has(opening, name + '.') || has(opening, name + " or ");
      INFO(opening << '\n' << help);
      INFO("Wanted: '" << game->name << "' offers every game but itself. Looking for '"
                       << other->name << "'.");
      CHECK(is_named == (other != game));
      CHECK(lists(help, *other) == (other != game && other->is_game()));
    }
  }
}

TEST_CASE("each variant that help offers can be typed as it stands") {
  for (const GameRow* game : all_games())
    for (const std::string& line : lines_of(variant_lines(*game, Moment::during_game))) {
      if (line.empty()) continue;
      INFO("Help offers the line '" << line << "', so it must start that game.");
      CHECK(parse_typed_line(line).name == game->name);
    }
}

TEST_CASE("a game says nothing when the player only switches away") {
  for (const GameRow* game : all_games()) {
    // Unlike an INFO, a section's name is shown even if the game calls exit().
    DYNAMIC_SECTION("The game in play is '" << game->name << "'.") {
      Printout screen;
      OneLineKeyboard keyboard("reverse --max 9\n", screen);
      std::istream in(&keyboard);
      sit_at(in, screen, {std::string(game->name)}, on_terminal);
      INFO(screen.str());
      INFO(
          "Wanted: it says nothing after 'reverse --max 9'. "
          "See is_passed_over in src/games/game.hpp.");
      CHECK(has(screen.str(), "reverse --max 9\n\nThink of a number between 1 and 9."));
    }
  }
}

TEST_CASE("the help about a game opens with its own rules") {
  for (const GameRow* game : all_games()) {
    const std::string help = help_about(*game, Page{}, Moment::at_launch);
    INFO(help << "\nWanted: the rules of '" << game->name << "' first.");
    CHECK(help.starts_with(wrap(game->rules_for(Pictures::on), page_width)));
  }
}

}  // namespace number_guesser
