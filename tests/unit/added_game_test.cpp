// The rounds of a game that someone has added: which are saved, read and counted.
#include "cli/totals_text.hpp"
#include "support/built_in_games.hpp"
#include "support/catch.hpp"
#include "support/history_file.hpp"
#include "support/make_date.hpp"
#include "support/play_session.hpp"
#include "support/printout.hpp"

namespace number_guesser {
namespace {

Reading reading_of_row(const std::string& after_date) {
  return HistoryFile(our_header + "2026-12-29," + after_date + '\n').read();
}

}  // namespace

TEST_CASE("a round is saved under a name just when a row with that name is read") {
  const auto check_name = [](const std::string& name, std::size_t rounds) {
    const Reading reading = reading_of_row(name + ",,,,,won,1");
    CAPTURE(name, reading.warnings);
    CHECK(reading.rounds.size() == rounds);
    CHECK(lines_of(reading.warnings).size() == 1 - rounds);
    CHECK(reading.warnings.find('\033') == std::string::npos);
    CHECK(fault_in_saving("2026-12-29", {AddedGame{name}, Outcome::won, 1}).has_value() ==
          (rounds == 0));
  };
  for (const char* name :
       {"coin", "x", "d20", "tic_tac", "memory-match", "daily-double", "won", "mental-arithmetic"})
    check_name(name, 1);
  for (const char* name : {"", "20q", "-x", "=1+1", "two words", "a,b", "caf\u00E9", "co\033[2Jin",
                           "mental-arithmetics", "na", "stats", "quit", "help", "memory-backward",
                           "custom-no-hint", "daily-2026-12-29"})
    check_name(name, 0);
  for (const GameRow* game : built_in_games) check_name(std::string(game->name), 0);
}

TEST_CASE("a round is saved with a score just when a row with that score is read") {
  for (const Number score : {-1, 0, 1, 101, 1'000'000'000, 1'000'000'001}) {
    const bool is_sound = score >= 1 && score <= 1'000'000'000;
    CAPTURE(score);
    CHECK(reading_of_row("coin,,,,,lost," + std::to_string(score)).rounds.empty() != is_sound);
    CHECK(fault_in_saving("2026-12-29", {AddedGame{"coin"}, Outcome::lost, score}).has_value() !=
          is_sound);
  }
}

TEST_CASE("a built-in game with a mistyped name is not taken for an added one") {
  for (const char* row : {"clasic,,1,80,,won,4", "memroy,easy,,,,lost,6", "lair,,,,10,won,7"}) {
    const Reading reading = reading_of_row(row);
    CHECK(reading.rounds.empty());
    CHECK(has(reading.warnings, "skipped line 2 "));
  }
}

TEST_CASE("an added game's row is named, and never dropped, where it cannot be counted") {
  const std::string row = "2026-12-29,coin,,,,,won,1";
  const std::string beside_table = ",,,,,,,,," + row;
  const std::string two_on_one_line = row + ",ok" + row;
  for (const std::string& line : {beside_table, two_on_one_line})
    CHECK(has(HistoryFile(our_header + line).read().warnings, "skipped line 2 "));
}

TEST_CASE("an added game saves under its own name, even a round that it borrows from classic") {
  const HistoryFile file;
  Scorebook book({file.path}, ignore_warning);
  Recorder recorder({}, book, ignore_warning, [] { return make_date(2026, 12, 29); });
  const auto finish = [&](const std::string& game, const RoundEnd& end) {
    Options playing;
    playing.name = game;
    recorder.record(end, playing, Turn::first);
  };
  finish("coin", round_to_save(Outcome::won, 3));
  finish("coin", round_to_save(Outcome::lost, 1));
  finish("coin", round_to_save(Outcome::quit, 2));
  finish("coin", {Outcome::won});
  finish("seven", {Outcome::won, classic_win});
  finish("seven", {Outcome::won, Result{Rules{}, Outcome::won, 1, Secrecy::revealed}});
  finish("classic", {Outcome::won, classic_win});
  finish("rock-paper-scissors", round_to_save(Outcome::won, 1));
  finish("liar", round_to_save(Outcome::won, 1));
  CHECK(read_file(file.path) ==
        our_header +
            "2026-12-29,coin,,,,,won,3\n2026-12-29,coin,,,,,lost,1\n"
            "2026-12-29,seven,,,,,won,4\n2026-12-29,classic,,1,80,,won,4\n");
}

TEST_CASE("a round that could not be read back is not written, and the reason is given once") {
  const HistoryFile file;
  std::istringstream in;
  Printout out;
  Surroundings world = surroundings_of(in, out);
  std::string warnings;
  world.warn = [&](std::string_view text) { warnings.append(text) += '\n'; };
  Session session(parse_options(std::vector{"--history=" + display(file.path)}), world);
  NumberGuesser guesser(0);
  REQUIRE(session.start_next_game(guesser));
  for (int round = 0; round < 2; ++round)
    session.record({Outcome::lost, Result{Rules{}, Outcome::lost, 3}}, Turn::later);
  CHECK_FALSE(std::filesystem::exists(file.path));
  CHECK(lines_of(warnings).size() == 1);
  CHECK(warnings.starts_with("this round of classic is not saved, because a classic round is "));
}

TEST_CASE("an added game has a section like custom's, however many guesses it took") {
  Totals totals;
  for (const Number guesses : {2, 1, 1'000'000'000, 2, 101})
    totals.add({AddedGame{"coin"}, Outcome::won, guesses}, no_date);
  totals.add({AddedGame{"coin"}, Outcome::lost, 1}, no_date);
  CHECK(describe_totals(totals, {}, Colour::off, Date{}) ==
        "Coin\n"
        "  6 played, 83% won\n"
        "  Winning streak: current 0, longest 5\n"
        "  Fewest guesses: 1\n"
        "  Guesses per win:\n"
        "    1 |# 1\n"
        "    2 |## 2\n"
        "  Wins with over 100 guesses: 2\n");
}

TEST_CASE("names beyond the first thousand are counted together") {
  Totals totals;
  for (int pass = 0; pass < 2; ++pass)
    for (int game = 1; game <= 1200; ++game)
      totals.add({AddedGame{"game" + std::to_string(game)}, Outcome::won, 1}, no_date);
  const std::string text = describe_totals(totals, {}, Colour::off, Date{});
  CHECK(occurrences(text, "  2 played") == 1000);
  CHECK(has(text, "All other games\n  400 played"));
}

}  // namespace number_guesser
