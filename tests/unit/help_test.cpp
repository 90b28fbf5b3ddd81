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

TEST_CASE("--help fits 80 columns") { CHECK(widest_line(std::string(usage_text())) <= 80); }

TEST_CASE("each game's opening line and help name every other game") {
  for (const std::string_view name : games_other_than("")) {
    const GameRow& game = *game_named(name);
    const std::string help =
        help_at_prompt(game, Pictures::on).substr(game.rules_for(Pictures::on).size());
    for (const GameRow* other : all_commands()) {
      CHECK(has(opening_line(name), other->name) == (other != &game));
      CHECK(has(help.substr(0, help.find("For a variant")), other->name) == (other != &game));
    }
  }
}

TEST_CASE("help ends with the game's variants, and each can be typed as it stands") {
  std::vector<std::string> variants;
  for (const GameRow* game : all_commands())
    for (const std::string& line : lines_of(help_at_prompt(*game, Pictures::on)))
      if (line.starts_with("  ")) {
        CHECK(parse_typed_line(line).name == game->name);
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
