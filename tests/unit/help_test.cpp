#include "cli/help_texts.hpp"

#include <set>

#include "cli/command_line.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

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
  std::string page = read_file(SOURCE_FOLDER "/src/number_guesser.6");
  std::erase_if(page, [](char letter) { return letter == '\\' || letter == '\r'; });
  std::string entries;
  const std::vector<std::string> lines = lines_of(page);
  for (std::size_t line = 1; line < lines.size(); ++line)
    if (lines[line - 1] == ".TP") entries += lines[line] + '\n';
  REQUIRE(flags_in(usage_text()).contains("--line-chars"));
  CHECK(flags_in(entries) == flags_in(usage_text()));
}

TEST_CASE("help fits 80 columns and names the other games") {
  CHECK(widest_line(std::string(usage_text())) <= 80);
  for (const Command game : {Command::classic, Command::custom, Command::memory}) {
    const std::string help = game_help(game);
    CHECK(widest_line(help) <= 80);
    CHECK(has(help, "number_guesser classic") == (game != Command::classic));
    CHECK(has(help, "number_guesser custom") == (game != Command::custom));
    CHECK(has(help, "number_guesser memory") == (game != Command::memory));
  }
}

TEST_CASE("each game's opening line and help name every other game") {
  for (const CommandRow& game : all_commands()) {
    if (!game.is_game()) continue;
    const std::string help = help_at_prompt(game, Pictures::on).substr(game.rules.size());
    for (const CommandRow& other : all_commands()) {
      CHECK(has(opening_line(game.name), other.name) == (&other != &game));
      CHECK(has(help.substr(0, help.find("For a variant")), other.name) == (&other != &game));
    }
  }
}

TEST_CASE("the library's help never gives one game's rules for another") {
  const std::string list = game_help(Command::other_game);
  for (const CommandRow& game : all_commands()) {
    if (!game.is_game()) continue;
    const std::string rules = wrap(game.rules, page_width);
    CHECK(game_help(parse_options(std::vector{std::string(game.name)})).starts_with(rules));
    CHECK(has(list, "number_guesser " + std::string(game.name)));
    CHECK_FALSE(has(list, rules));
  }
}

TEST_CASE("help ends with the game's variants, and each can be typed as it stands") {
  std::vector<std::string> variants;
  for (const CommandRow& game : all_commands())
    for (const std::string& line : lines_of(help_at_prompt(game, Pictures::on)))
      if (line.starts_with("  ")) {
        CHECK(parse_typed_line(line).name == game.name);
        variants.push_back(line.substr(2));
      }
  CHECK(variants == std::vector<std::string>{"custom easy", "custom medium", "custom hard",
                                             "custom no-hint", "memory easy", "memory medium",
                                             "memory hard", "memory backward", "liar easy",
                                             "liar medium", "liar hard", "reverse one-lie"});
  CHECK(help_at_prompt(*command_named("liar"), Pictures::on).ends_with("\n  liar hard"));
}

TEST_CASE("without pictures the liar's rule is explained without its marks") {
  const std::string help = help_at_prompt(*command_named(GENERATE("liar", "daily")), Pictures::off);
  CHECK(has(help, "always wins"));
  CHECK(help.find_first_of("#+") == std::string::npos);
}

}  // namespace number_guesser
