// The memory game on a real pseudo-terminal. Seed 42 opens with 76 24 50.
#include <termios.h>

#include <csignal>

#include "support/catch.hpp"
#include "support/child.hpp"
#include "support/screen.hpp"

namespace number_guesser {
namespace {

const std::string memory = R"("$PAUSED_MEMORY")";

/// Prints "restored" if the terminal's settings are as they were at first.
const std::string note_settings = R"(before=$(stty -g); trap : INT; )";
const std::string check_settings = R"sh(; [ "$(stty -g)" = "$before" ] && echo restored)sh";

const std::string ignored = "I ignored what you typed while the numbers showed.\r\n";

void start_showing(Child& game) {
  game.expect("ready: ");
  game.type("\n");
  game.expect("76 24");
}

void let_show_go_on(const Child& game) { write_file(game.home() / "go", ""); }

/// A job in the background stops again at its next call that needs the terminal.
void send_to_background(Child& shell) {
  shell.type("bg\n");
  shell.expect("stopped: ");
}

void check_hidden(const Child& game, std::size_t columns = 80) {
  for (const auto alternate : {AlternateScreen::present, AlternateScreen::absent}) {
    const std::string visible = left_to_see(game.output(), columns, alternate);
    CAPTURE(visible);
    CHECK(visible.starts_with("Watch"));
    CHECK(occurrences(visible, "Level") == 1);
    for (const char* trace : {"76", "24", "50", "Remember"}) CHECK_FALSE(has(visible, trace));
  }
}

}  // namespace

TEST_CASE("the numbers and whatever was typed meanwhile are gone when the question comes") {
  const Terminal terminal = GENERATE(Terminal{80}, Terminal{40});
  Child game(memory, terminal);
  start_showing(game);
  game.type("76 24 50\n\n\n76");
  let_show_go_on(game);
  game.expect("Type the 3 numbers: ");
  check_hidden(game, terminal.columns);
  game.type("99\n");
  game.expect("You cleared 0 of");
  CHECK(has(game.output(), "You typed: 99\r\n"));
}

TEST_CASE("the player is told if even half a line was thrown away, and only then") {
  const std::string early = GENERATE("", "76 ", "\n", "76 24 50\n");
  Child shell(note_settings + memory + check_settings, Terminal{});
  start_showing(shell);
  shell.type(early);
  let_show_go_on(shell);
  CHECK(shell.expect("Type the 3 numbers: ").ends_with(ignored) == !early.empty());
  shell.type("76 24 50\n");
  shell.expect("Correct!");
  shell.type("\n");
  CHECK_FALSE(has(shell.expect("Type the 4 numbers: "), ignored));
  shell.type("quit\n");
  shell.expect("restored");
}

TEST_CASE("a sequence wider than the terminal is erased whole") {
  Child game(R"("$GAME" memory --difficulty easy --seed 42 --pace 0)", Terminal{40});
  for (int level = 1; level <= 13; ++level) {
    game.expect("ready: ");
    const std::string before = left_to_see(game.output(), 40, AlternateScreen::absent);
    game.type("\n");
    game.expect("numbers: ");
    REQUIRE(left_to_see(game.output(), 40, AlternateScreen::absent) ==
            before + "Type the " + std::to_string(level + 2) + " numbers: \n");
    const std::string shown = game.output().substr(game.output().rfind("Remember:") + 9);
    std::string answer = shown.substr(0, shown.find('\033'));
    std::erase_if(answer, [](char letter) { return letter < '0'; });
    game.type(answer + '\n');
  }
  game.expect("champion");
}

TEST_CASE("Ctrl-C ends the game with the numbers hidden and the terminal as it was") {
  Child shell(note_settings + memory + "; echo status $?" + check_settings, Terminal{});
  start_showing(shell);
  shell.type("\x03");
  shell.finish();
  CHECK(has(shell.output(), "status 130\r\nrestored"));
  CHECK_FALSE(has(shell.output(), "Type the"));
  check_hidden(shell);
}

TEST_CASE("Ctrl-C leaves the shell no keys and a terminal as it was, even if the output is piped") {
  const std::string read_keys = R"(; echo over; read keys; echo "[$keys]")";
  Child shell(note_settings + memory + " | (trap '' INT; cat)" + check_settings + read_keys,
              Terminal{});
  start_showing(shell);
  shell.type("76\x03");
  CHECK(has(shell.expect("over"), "restored"));
  shell.type("\n");
  shell.finish();
  CHECK(has(shell.output(), "[]"));
}

TEST_CASE("Ctrl-Z hides the numbers, and fg goes on") {
  Child shell(R"(exec "$JOB_CONTROL" )" + memory, Terminal{});
  start_showing(shell);
  shell.type("7\x1A");
  shell.expect("stopped: ");
  CHECK(shell.expect("\r\n") == "restored");
  check_hidden(shell);
  let_show_go_on(shell);
  shell.type("fg\n");
  shell.expect("76 24 50");
  CHECK(shell.expect("Type the 3 numbers: ").ends_with(ignored));
  check_hidden(shell);
  shell.type("76 24 50\n");
  shell.expect("Correct!");
}

TEST_CASE("after Ctrl-Z at a prompt, fg goes on and kill ends the game") {
  Child shell(R"(exec "$JOB_CONTROL" )" + memory, Terminal{});
  shell.expect("ready: ");
  shell.type("\x1A");
  shell.expect("stopped: ");
  send_to_background(shell);  // Now it has surely stopped inside its read.
  let_show_go_on(shell);
  shell.type("fg\n\n");
  shell.expect("Type the 3 numbers: ");
  shell.type("\x1A");
  shell.expect("stopped: ");
  send_to_background(shell);
  shell.type("kill\n");
  CHECK(shell.finish() == 128 + SIGTERM);
}

TEST_CASE("after Ctrl-Z, bg, bg and fg, the keys are still not echoed") {
  Child shell(R"(exec "$JOB_CONTROL" )" + memory, Terminal{});
  start_showing(shell);
  shell.type("\x1A");
  shell.expect("stopped: ");
  send_to_background(shell);
  send_to_background(shell);
  shell.type("fg\n");
  shell.expect("76 24");
  CHECK_FALSE(shell.terminal_has(ECHO));
}

TEST_CASE("a show that ends in the background gives the echo back after fg") {
  Child shell(R"(exec "$JOB_CONTROL" )" + memory, Terminal{});
  start_showing(shell);
  write_file(shell.home() / "stop", "");
  shell.expect("stopped: ");
  let_show_go_on(shell);
  send_to_background(shell);
  send_to_background(shell);
  shell.type("fg\n");
  shell.expect("Type the 3 numbers: ");
  CHECK(shell.terminal_has(ECHO));
}

TEST_CASE("after Ctrl-Z and bg, kill ends the game") {
  Child shell(R"(exec "$JOB_CONTROL" )" + memory, Terminal{});
  start_showing(shell);
  shell.type("\x1A");
  shell.expect("stopped: restored");
  shell.type("bg\n");
  shell.expect("stopped: restored");  // The show needs the terminal.
  shell.type("kill\n");
  CHECK(shell.finish() == 128 + SIGTERM);
  check_hidden(shell);
}

TEST_CASE(
    "a dumb or unknown terminal gets blank lines, no escape codes, and still no typing ahead") {
  Child game(GENERATE("TERM=dumb ", "TERM= ", "unset TERM; ") + memory, Terminal{});
  start_showing(game);
  game.type("76 24 50\n");
  let_show_go_on(game);
  game.expect("Type the 3 numbers: ");
  game.type("quit\n");
  CHECK(game.finish() == 0);
  CHECK(has(game.output(), "You cleared 0 of"));
  CHECK(occurrences(game.output(), "cannot erase") == 1);
  CHECK(occurrences(game.output(), "\r\n") > 100);
  CHECK_FALSE(has(game.output(), "\033"));
}

TEST_CASE("Ctrl-S does not freeze the numbers on screen") {
  Child game(memory, Terminal{});
  start_showing(game);
  game.type("\x13");
  let_show_go_on(game);
  game.expect("Type the 3 numbers: ");
  check_hidden(game);
}

TEST_CASE("the keys that IEXTEN enables, such as a Mac's Ctrl-O, are off only during the show") {
  Child game("stty iexten; " + memory, Terminal{});
  start_showing(game);
  CHECK_FALSE(game.terminal_has(IEXTEN));
  let_show_go_on(game);
  game.expect("Type the 3 numbers: ");
  CHECK(game.terminal_has(IEXTEN));
}

TEST_CASE("piped input is never discarded") {
  Child game(R"(printf '\n762450\n' | "$GAME" memory --difficulty easy --seed 42 --pace 0)",
             Terminal{});
  CHECK(game.finish() == 0);
  CHECK(has(game.output(), "You cleared 1 of"));
  CHECK_FALSE(has(game.output(), ignored));
}

}  // namespace number_guesser
