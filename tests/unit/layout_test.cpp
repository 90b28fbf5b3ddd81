#include "io/layout.hpp"

#include "support/catch.hpp"

namespace number_guesser {

TEST_CASE("wrap breaks at spaces, keeps line breaks and indents what it adds") {
  CHECK(wrap("one two three\n\nfour\n", 7) == "one two\nthree\n\nfour\n");
  CHECK(wrap("  one  two three", 9, 4) == "  one\n    two\n    three");
  CHECK(wrap("a unbreakable word", 4, 2) == "a\n  unbreakable\n  word");
  CHECK(wrap("a b", 0) == "a\nb");
}

TEST_CASE("a phrase is kept whole wherever it stands, even where it overlaps another") {
  CHECK(wrap_keeping_whole({"b c"}, "a b c d b c", 3) == "a\nb c\nd\nb c");
  CHECK(wrap_keeping_whole({"a b", "a b  c"}, "a b  c d", 3) == "a b  c\nd");
}

TEST_CASE("two sentences share a line of up to 80 columns") {
  CHECK(two_sentences(std::string(78, 'a'), "b").size() ==
        widest_line(two_sentences(std::string(78, 'a'), "b")));
  CHECK(two_sentences(std::string(79, 'a'), "b").ends_with("\nb"));
}

TEST_CASE("a list has its own last joint") {
  const std::vector<std::string_view> words{"a", "b", "c"};
  CHECK(list_of(words, " or ") == "a, b or c");
  CHECK(list_of(std::span(words).first(1), " or ") == "a");
}

TEST_CASE("colour takes up no room on a line") {
  const std::string green = paint("two", Tone::good, Colour::on);
  CHECK(wrap("one " + green + " three", 7) == "one " + green + "\nthree");
  CHECK(wrap(green + " a b c", 5) == green + " a\nb c");
}

TEST_CASE("a line fills another row only once it is wider than the screen") {
  CHECK(rows_filled_by("abcd\n\nab", 4) == 3);
  CHECK(rows_filled_by("abcde\nabcdefgh", 4) == 4);
}

}  // namespace number_guesser
