// The man page's bot, run from the man page.
#include "support/catch.hpp"
#include "support/child.hpp"
#include "support/source_file.hpp"

namespace number_guesser {
namespace {

/// The example that starts with "#!", with roff's escapes undone.
std::string bot_in_man_page() {
  const std::string page = read_source_file("src/number_guesser.6");
  const std::size_t start = page.find("#!/");
  std::string bot = page.substr(start, page.find("\n.EE", start) - start + 1);
  struct Escape {
    std::string_view roff;
    std::string_view plain;
  };
  for (const Escape escape : {Escape{"\\-", "-"}, {"\\(aq", "'"}, {"\\e", "\\"}})
    for (auto at = bot.find(escape.roff); at != std::string::npos;
         at = bot.find(escape.roff, at + 1))
      bot.replace(at, escape.roff.size(), escape.plain);
  return bot;
}

}  // namespace

TEST_CASE("the man page's bot wins over pipes") {
  Child shell(
      R"sh(read go; PATH="$(dirname "$GAME"):$PATH"; for i in $(seq 20); do sh bot || exit; done)sh",
      Pipes{});
  write_file(shell.home() / "bot", bot_in_man_page());
  shell.type("\n");
  CHECK(shell.finish() == 0);
  CHECK(occurrences(shell.output(), "The number is ") == 20);
}

}  // namespace number_guesser
