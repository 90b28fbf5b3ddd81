// The standard streams stay as the program has set them up, and outlast an interrupted write.
#include <cerrno>
#include <iostream>

#include "io/errors.hpp"
#include "number_guesser/terminal.hpp"
#include "support/buffer_swap.hpp"
#include "support/catch.hpp"
#include "support/scripted_console.hpp"

namespace number_guesser {
namespace {

/// Its first write fails with the given error, and the others work.
class FailsOnce : public std::stringbuf {
 public:
  explicit FailsOnce(int error) : error_(error) {}

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    if (has_failed_) return std::stringbuf::xsputn(bytes, count);
    has_failed_ = true;
    errno = error_;
    return 0;
  }

  int error_;
  bool has_failed_ = false;
};

/// Its flushes are interrupted, as that of a prompt may be.
class InterruptedFlushes : public std::stringbuf {
  int sync() override {
    errno = EINTR;
    return -1;
  }
};

}  // namespace

TEST_CASE("preparing the terminal keeps the output's buffers, and printf in step with them") {
  const std::streambuf* const for_cout = std::cout.rdbuf();
  const std::streambuf* const for_cerr = std::cerr.rdbuf();
  (void)terminal::prepare();
  CHECK(std::cout.rdbuf() == for_cout);
  CHECK(std::cerr.rdbuf() == for_cerr);
  CHECK(std::ios::sync_with_stdio());
}

TEST_CASE("a program that feeds std::cin before preparing the terminal reads what it fed") {
  std::stringbuf typed("7\n");
  const BufferSwap swap(std::cin, typed);
  (void)terminal::prepare();
  REQUIRE(terminal::input().rdbuf() == &typed);  // Any other might wait for the keyboard.
  CHECK(terminal::input().get() == '7');
}

TEST_CASE("a console goes on after a write that a signal interrupted, but not after a failed one") {
  const int error = GENERATE(EINTR, EIO);
  const std::string call = GENERATE("say", "show");
  FailsOnce screen(error);
  ScriptedConsole script("");
  const BufferSwap swap(script.out, screen);
  if (call == "say")
    script.console.say("Lost.");
  else
    script.console.show("Lost.");
  script.console.say("Goodbye.");
  CAPTURE(error, call);
  CHECK(screen.str() == (error == EINTR ? "Goodbye.\n" : ""));
}

TEST_CASE("a console goes on after a signal has interrupted its prompt") {
  InterruptedFlushes screen;
  ScriptedConsole script("");
  const BufferSwap swap(script.out, screen);
  CHECK_FALSE(script.console.ask("> "));
  script.console.say("Goodbye.");
  CHECK(screen.str() == "> \nGoodbye.\n");
}

TEST_CASE("a warning that a signal interrupted is written again, but a failed one is not") {
  const int error = GENERATE(EINTR, EIO);
  FailsOnce screen(error);
  const BufferSwap swap(std::cerr, screen);
  report_warning("Paste this.");
  CAPTURE(error);
  CHECK(screen.str() == (error == EINTR ? "number_guesser: Paste this.\n" : ""));
}

}  // namespace number_guesser
