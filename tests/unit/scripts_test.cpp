// What the man page's SCRIPTS section quotes is what the games say.
#include "io/numerals.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"
#include "support/source_file.hpp"

namespace number_guesser {
namespace {

/// The section's prose on one line, without the lines that are roff's requests.
std::string prose_of_scripts() {
  const std::string page = read_source_file("src/number_guesser.6");
  const std::size_t start = page.find("\n.SH SCRIPTS") + 1;
  std::string prose;
  for (const std::string& line : lines_of(page.substr(start, page.find("\n.SH", start) - start)))
    if (!line.starts_with('.')) prose += line + ' ';
  return prose;
}

std::vector<std::string> quotations_in(const std::string& prose) {
  std::vector<std::string> quotations;
  std::istringstream parts(prose);
  std::string before;
  std::string quoted;
  while (std::getline(parts, before, '"') && std::getline(parts, quoted, '"'))
    quotations.push_back(quoted);
  return quotations;
}

/// The man page writes N for a number that varies.
std::string with_n_for_numbers(const std::string& text) {
  std::string general;
  for (const char character : text) {
    if (!is_digit(character))
      general += character;
    else if (!general.ends_with('N'))
      general += 'N';
  }
  return general;
}

}  // namespace

TEST_CASE("all that the man page quotes for a bot's author is said over pipes") {
  const std::string said =
      sitting({"--secret=7"}, "1\n80\n7\n") +
      sitting({"custom", "--secret=7", "--attempts=1"}, "1\n9\n6\n") +
      sitting({"liar", "hard"}, "") + sitting({"daily"}, "1\nclassic\ndaily\n") +
      sitting({"memory", "--seed=42", "--pace=0"}, "easy\n\n76 24 50\n\n10 10 10 10\n") +
      sitting({"reverse", "--min=5", "--max=5"}, "yes\ny\nlower\n");
  const std::vector<std::string> quotations = quotations_in(prose_of_scripts());
  REQUIRE_FALSE(quotations.empty());
  for (const std::string& quotation : quotations) {
    CAPTURE(quotation);
    CHECK((has(said, quotation) || has(with_n_for_numbers(said), quotation)));
  }
}

}  // namespace number_guesser
