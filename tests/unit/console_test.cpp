#include "support/catch.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

using Answers = std::vector<std::string>;

Answers all_answers(ScriptedConsole& script) {
  Answers answers;
  while (const auto answer = script.console.ask("> ")) answers.push_back(*answer);
  return answers;
}

enum class ByteOrder { little, big };

std::string as_utf16(std::string_view ascii, ByteOrder order) {
  std::string bytes;
  for (const char letter : ascii)
    bytes += order == ByteOrder::little ? std::string{letter, '\0'} : std::string{'\0', letter};
  return bytes;
}

}  // namespace

TEST_CASE("LF, CRLF and CR each end a line, and the last line needs none") {
  ScriptedConsole script("1\n2\r\n3\r4\r\r\n5");
  CHECK(all_answers(script) == Answers{"1", "2", "3", "4", "", "5"});
}

TEST_CASE("CRLF is one line end wherever a read splits it") {
  for (const std::string first : {"", "1", "12"}) {
    std::string typed = first + "\r\n";
    for (int line = 0; line < 3000; ++line) typed += "7\r\n";
    ScriptedConsole script(typed);
    CHECK(all_answers(script).size() == 3001);
  }
}

TEST_CASE("piped lines are echoed harmlessly, and the end of input finishes the line") {
  ScriptedConsole script("Ab\n\033[A7\n");
  all_answers(script);
  CHECK(script.text() == "> Ab\n> ?[A7\n> \n");
}

TEST_CASE("typed lines are not echoed again") {
  ScriptedConsole script("7\n", on_terminal);
  all_answers(script);
  CHECK(script.text() == "> > \n");
}

TEST_CASE("quitting finishes the line when only the input is a terminal") {
  ScriptedConsole script("q\n", {true, false, false});
  all_answers(script);
  CHECK(script.text() == "> \n");
}

TEST_CASE("quit stops the asking, in any case") {
  ScriptedConsole script(std::string("1\n") + GENERATE("quit", "Q", " Quit ", "exit") + "\n2\n");
  CHECK(all_answers(script) == Answers{"1"});
}

TEST_CASE("a line over 1,024 bytes gets one message and is dropped") {
  const std::string longest(1024, '1');
  const auto extra = GENERATE(std::size_t{1}, std::size_t{100'000});
  ScriptedConsole script(longest + "\r\n" + longest + std::string(extra, '1') + "\r\n7\n");
  CHECK(all_answers(script) == Answers{longest, "7"});
  CHECK(occurrences(script.text(), "too long") == 1);
}

TEST_CASE("UTF-16 is named, with or without its byte-order mark") {
  const ByteOrder order = GENERATE(ByteOrder::little, ByteOrder::big);
  const std::string mark = order == ByteOrder::little ? "\xFF\xFE" : "\xFE\xFF";
  for (const std::string& start : {mark, std::string()}) {
    ScriptedConsole script(start + as_utf16("40\r\n7\r\n", order));
    CHECK(all_answers(script).empty());
    CHECK(occurrences(script.text(), "UTF-16") == 2);
  }
}

TEST_CASE("a stray NUL is not taken for UTF-16") {
  ScriptedConsole script(std::string("7\0\n", 3));
  CHECK(all_answers(script) == Answers{std::string("7\0", 2)});
}

TEST_CASE("nothing more is read once output has failed") {
  ScriptedConsole script("1\n2\n");
  CHECK(script.console.ask("> ") == "1");
  script.out.setstate(std::ios::badbit);
  CHECK_FALSE(script.console.ask("> "));
}

TEST_CASE("the commands are mentioned once, and only to a person at a terminal") {
  ScriptedConsole person("", on_terminal);
  ScriptedConsole piped_in("", {false, true, true});
  for (int round = 0; round < 2; ++round) {
    person.console.mention_commands();
    piped_in.console.mention_commands();
  }
  CHECK(person.text() == "Type quit to leave.\n");
  CHECK(piped_in.text().empty());
}

TEST_CASE("the width is 80 unless a terminal knows better") {
  CHECK(ScriptedConsole("", on_terminal, 40).console.width() == 40);
  CHECK(ScriptedConsole("", on_terminal, 0).console.width() == 80);
  CHECK(ScriptedConsole("", {}, 40).console.width() == 80);
}

TEST_CASE("a console keeps its unread input when it is moved") {
  ScriptedConsole script("1\r\n2\n3\n");
  ScriptedConsole other("7\n8\n9\n");
  CHECK(script.console.ask("> ") == "1");
  Console moved = std::move(script.console);
  CHECK(other.console.ask("> ") == "7");
  script.console = std::move(other.console);  // Overwrites the input in the old place.
  CHECK(moved.ask("> ") == "2");
  CHECK(moved.ask("> ") == "3");
  CHECK(script.console.ask("> ") == "8");
}

TEST_CASE("a line reader keeps its unread input when it is moved") {
  std::istringstream first("1\n2\n");
  std::istringstream second;
  LineReader reader(first, 10);
  CHECK(reader.next().text == "1");
  LineReader moved = std::move(reader);
  reader = LineReader(second, 10);
  CHECK(moved.next().text == "2");
}

}  // namespace number_guesser
