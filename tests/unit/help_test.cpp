#include "cli/help_texts.hpp"

#include <iterator>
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
  REQUIRE(flags_in(usage_text(80)).contains("--line-chars"));
  CHECK(flags_in(entries) == flags_in(usage_text(80)));
}

TEST_CASE("--help is wrapped once, for the real width, with hanging indents") {
  const auto words_in = [](const std::string& text) {
    std::istringstream stream(text);
    return std::vector<std::string>(std::istream_iterator<std::string>(stream), {});
  };
  for (std::size_t width = 40; width <= 80; ++width) {
    const std::string text = usage_text(width);
    CAPTURE(text);
    REQUIRE(widest_line(text) <= width);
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
  CHECK(variants ==
        std::vector<std::string>{"custom easy", "custom medium", "custom hard", "custom no-hint",
                                 "custom --min 1 --max 100", "memory easy", "memory medium",
                                 "memory hard", "memory backward", "liar easy", "liar medium",
                                 "liar hard", "reverse one-lie", "reverse --min 1 --max 100"});
  CHECK(help_at_prompt(*command_named("liar"), Pictures::on).ends_with("\n  liar hard"));
}

TEST_CASE("without pictures the liar's rule is explained without its marks") {
  const std::string help = help_at_prompt(*command_named(GENERATE("liar", "daily")), Pictures::off);
  CHECK(has(help, "always wins"));
  CHECK(help.find_first_of("#+") == std::string::npos);
}

}  // namespace number_guesser
