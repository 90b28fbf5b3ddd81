#include "cli/help_texts.hpp"

#include <iterator>
#include <map>
#include <set>

#include "support/built_in_games.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_file.hpp"

namespace number_guesser {
namespace {

std::set<std::string> flags_in(std::string_view text) {
  std::set<std::string> flags;
  for (auto at = text.find("--"); at != std::string_view::npos; at = text.find("--", at + 2))
    flags.emplace(text.substr(at, text.find_first_not_of("-abcdefghijklmnopqrstuvwxyz", at) - at));
  return flags;
}

}  // namespace

TEST_CASE("the man page has an entry for every flag in --help, and no other") {
  std::string page = read_source_file("src/number_guesser.6");
  std::erase_if(page, [](char letter) { return letter == '\\' || letter == '\r'; });
  std::string entries;
  const std::vector<std::string> lines = lines_of(page);
  for (std::size_t line = 1; line < lines.size(); ++line)
    if (lines[line - 1] == ".TP") entries += lines[line] + '\n';
  const std::string help = usage_text(80);
  const std::set<std::string> flags = flags_in(help.substr(help.find("\nFlags (")));
  REQUIRE(flags.contains("--line-chars"));
  CHECK(flags_in(entries) == flags);
}

TEST_CASE("--help is wrapped once, for the real width, with hanging indents") {
  const auto words_in = [](const std::string& text) {
    std::istringstream stream(text);
    return std::vector<std::string>(std::istream_iterator<std::string>(stream), {});
  };
  for (std::size_t width = 40; width <= 80; ++width) {
    const std::string text = usage_text(width);
    CAPTURE(text);
    REQUIRE(words_in(text) == words_in(usage_text(80)));
    const std::size_t flags = text.find("  --secret");
    for (const std::string& line : lines_of(text.substr(flags, text.find("\n\n", flags) - flags)))
      REQUIRE((line.starts_with("  -") || line.starts_with(std::string(21, ' '))));
    // No line of the closing paragraph ends while its next word would still fit.
    const std::size_t notes = text.find("After a game");
    const auto lines = lines_of(text.substr(notes, text.find("\n\n", notes) - notes));
    for (std::size_t line = 1; line < lines.size(); ++line)
      REQUIRE(lines[line - 1].size() + 1 + words_in(lines[line]).at(0).size() > width);
  }
}

TEST_CASE("a game's opening line does not name it, and its help lines up the other games") {
  for (const GameRow* game : built_in_games) {
    const std::string help = help_at_prompt(*game, Page{200});
    CAPTURE(help, game->name);
    CHECK_FALSE(has(opening_line(game->name), game->name));
    std::set<std::size_t> summary_columns;
    for (const std::string& line : lines_of(help))
      for (const GameRow* other : built_in_games)
        if (line.ends_with(other->summary)) summary_columns.insert(line.find(other->summary));
    CHECK(summary_columns.size() == 1);
  }
}

TEST_CASE("help ends with the game's variants") {
  std::map<std::string_view, std::vector<std::string>> variants;
  for (const GameRow* game : built_in_games) {
    const std::string help = help_at_prompt(*game, Page{});
    const std::string start = "  " + std::string(game->name) + ' ';
    for (const std::string& line : lines_of(help.substr(help.rfind("Type stats"))))
      if (line.starts_with("  ")) {
        CHECK(line.starts_with(start));
        variants[game->name].push_back(line.substr(start.size()));
      }
  }
  using Words = std::vector<std::string>;
  CHECK(variants["classic"].empty());
  CHECK(variants["custom"] == Words{"easy", "medium", "hard", "no-hint", "--min 1 --max 100"});
  CHECK(variants["memory"] == Words{"easy", "medium", "hard", "backward"});
  CHECK(variants["liar"] == Words{"easy", "medium", "hard"});
  CHECK(variants["daily"].empty());
  CHECK(variants["reverse"] == Words{"one-lie", "--min 1 --max 100"});
  CHECK(help_at_prompt(liar_game, Page{}).ends_with("\n  liar hard"));
}

TEST_CASE("a game's rules explain its difficulties if it has any, and only then") {
  for (const GameRow* game : built_in_games)
    for (const char* name : {"easy", "medium", "hard"}) {
      CAPTURE(game->name, name);
      CHECK(has(tidy(game->rules_for(Pictures::on)), name) == takes(*game, Flag::difficulty));
    }
}

TEST_CASE("the figures in the rules are those of the games") {
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    const Rules custom = custom_rules(difficulty, Hint::within_one);
    CHECK(has(custom_game.rules_for(Pictures::on), "1 to " + std::to_string(custom.range.high) +
                                                       " in " + std::to_string(*custom.attempts)));
    CHECK(has(liar_game.rules_for(Pictures::on),
              ' ' + std::to_string(*liar_rules(difficulty).attempts)));
  }
}

TEST_CASE("the daily's help opens with the rules") {
  CHECK(help_about(daily_game, Page{}, Moment::at_launch).starts_with("Guess my number"));
}

TEST_CASE("without pictures the liar's rule is explained without its marks") {
  const std::string help =
      help_at_prompt(*game_named(GENERATE("liar", "daily")), {80, Pictures::off});
  CHECK(has(help, "always wins"));
  CHECK(without_other_games(help).find_first_of("#+") == std::string::npos);
}

}  // namespace number_guesser
