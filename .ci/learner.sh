# The stages of .ci/run that do what a learner does: add tests, and make the usual first mistakes.

classic=src/games/number_guesser.cpp

# Usage: start_in FOLDER. Plays a fresh copy by the README's command, and stays in that folder.
start_in() {
  copy_sources "$1"
  cd "$1"
  echo 7 | sh -c "$(play_command) --seed 42" | grep CORRECT
}

plain_ctest() { ctest --test-dir build --no-tests=error "$@"; }

# Usage: save_test FILE STATEMENT. The case is named after the file.
save_test() {
  printf '#include <cassert>\n#include "support/catch.hpp"\nTEST_CASE("%s") { %s }\n' "$@" >"$1"
}

# Usage: learn_in FOLDER GENERATOR. Test files come and go, and plain ctest keeps up.
learn_in() (
  CMAKE_GENERATOR=$2 start_in "$1"
  # What an editor leaves beside a file is no test.
  ln -s nowhere 'tests/unit/.#renderer_test.cpp'
  plain_ctest --parallel "$jobs" --output-on-failure

  listing_with render_line >tests/unit/line_test.cpp
  clang-format --dry-run --Werror tests/unit/line_test.cpp
  save_test tests/unit/mine_test.cpp 'assert(1 + 1 == 3);'
  save_test tests/astray_test.cpp 'CHECK(1 == 2);'
  cp tests/transcripts/{classic,mine}.txt

  # An editor that asks for the list gets the new tests, and nothing is built.
  touch "$scratch/before"
  plain_ctest --show-only=json-v1 >"$scratch/listed" 2>"$scratch/said"
  test ! -s "$scratch/said"
  sed '/^Internal ctest changing/d' "$scratch/listed" | jq -e 'any(.tests[]; .name == "unit.mine")'
  if find build -name '*_tests' -newer "$scratch/before" | grep .; then exit 1; fi

  cp tests/transcripts/{classic,mine_too}.txt
  fails_saying 'unit.mine (Subprocess aborted)' plain_ctest -R 'mine|astray|unit.line'
  grep -F 'unit.astray (Failed)' "$scratch/said"
  grep -cE '(unit.line|transcript.mine|transcript.mine_too) .* Passed' "$scratch/said" | grep -x 3
  for again in 1 2; do fails_saying 'unit.mine (Subprocess aborted)' plain_ctest --rerun-failed; done

  rm tests/unit/mine_test.cpp tests/astray_test.cpp
  if [[ $1 != *'#'* ]]; then cmake --build build; fi
  plain_ctest -R 'mine|astray'

  echo 'not C++' >>include/number_guesser/rules.hpp
  fails_saying 'build (Failed)' cmake --build build --target test
  if grep ' Passed ' "$scratch/said"; then exit 1; fi
  tail -n 24 "$scratch/said" | grep 'rules.hpp.*error:'
  if plain_ctest -N | grep 'error:'; then exit 1; fi
  sed -i '$d' include/number_guesser/rules.hpp

  cmake -B build -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON >/dev/null
  sed -i 's/Pick a number/Choose a number/' "$classic"
  fails_saying 'transcript.classic (Failed)' plain_ctest -R transcript.classic
)

# Each of these names would be missed by a narrower search, or means something to Catch2.
save_under_any_name() {
  local names=(test_any.cpp AnyTest.cpp any_tests.cpp no_cases.cpp data/any.cpp process/Any.CC
    unit/any_test.{cc,cxx,CPP,Cpp} unit/.any.cpp unit/any.cpp_test.cpp unit/any,2.cpp
    'unit/any[1].cpp' 'unit/any (1).cpp')
  for name in "${names[@]}"; do save_test "tests/$name" 'CHECK(1 == 2);'; done
  fails_saying 'tests failed' plain_ctest -R '[Aa]ny|no_cases' --output-on-failure
  for name in "${names[@]}"; do grep -Fx -m 1 "tests/$name" "$scratch/said"; done
  (cd tests && rm "${names[@]}")

  touch 'tests/unit/z[.cpp'
  fails_saying 'Rename tests/unit/z[.cpp' plain_ctest
  rm 'tests/unit/z[.cpp'
}

# A loop that prints is stopped once and named, and a long report of failures is no such loop.
print_too_much() {
  save_test tests/unit/loud_test.cpp 'while (true) std::cout << "here\n";'
  sed -i '1i #include <iostream>' tests/unit/loud_test.cpp
  save_test tests/unit/many_test.cpp 'for (int n = 0; n < 20000; ++n) CHECK(n == -1);'
  fails_saying 'SIGABRT' plain_ctest -R unit.loud --output-on-failure
  grep -c 'output did not end' "$scratch/said" | grep -x 1
  grep -Fx tests/unit/loud_test.cpp "$scratch/said"
  fails_saying '20000 failed' plain_ctest -R unit.many --output-on-failure
  rm tests/unit/{loud,many}_test.cpp
}

# Reading std::cin fails at once, whatever is there to be read, unless the test has fed it.
read_cin() {
  local read='int n = 0; std::cin >> n;'
  save_test tests/unit/cin_real_test.cpp "$read CHECK(n == 7);"
  save_test tests/unit/cin_fed_test.cpp "std::stringbuf typed(\"7\");
    auto* const real = std::cin.rdbuf(&typed); $read std::cin.rdbuf(real); CHECK(n == 7);"
  sed -i '1i #include <iostream>' tests/unit/cin_{real,fed}_test.cpp
  fails_saying 'In a game, use console.ask' plain_ctest -R unit.cin_ --output-on-failure <<<7
  grep -F 'In a test, use a std::istringstream' "$scratch/said"
  grep -F 'unit.cin_real (Subprocess aborted)' "$scratch/said"
  grep 'unit.cin_fed .* Passed' "$scratch/said"
  rm tests/unit/cin_{real,fed}_test.cpp
}

# exit(0) fails a test of either kind, whether or not a check has failed before it, and says where.
call_exit() {
  local leave='SECTION("the way out") { INFO("freed by exit"); std::exit(0); }'
  save_test tests/unit/exit_late_test.cpp "CHECK(1 == 2); $leave"
  save_test tests/process/exit_early_test.cpp "$leave"
  for name in unit.exit_late process.exit_early; do
    fails_saying 'Something called exit()' plain_ctest -R "$name" --output-on-failure
    grep -F 'return {Outcome::quit}' "$scratch/said"
    grep -A 1 -Fx "  tests/${name/.//}_test.cpp" "$scratch/said" | grep -Fx '  the way out'
    if grep SIGABRT "$scratch/said"; then return 1; fi # Catch2's report would read that INFO.
    grep -F "$name (Subprocess aborted)" "$scratch/said"
  done
  rm tests/unit/exit_late_test.cpp tests/process/exit_early_test.cpp
}

# terminal::prepare() takes neither Catch2's report nor the guard on std::cin away.
prepare_in_a_test() {
  save_test tests/unit/prepared_test.cpp '(void)number_guesser::terminal::prepare(); CHECK(1 + 1 == 3);'
  sed -i '1i #include "number_guesser/terminal.hpp"' tests/unit/prepared_test.cpp
  listing_with 'int main' | sed 's/^int main()/#include "support\/catch.hpp"\nTEST_CASE("pasted")/
    s/return .*/CHECK(result.outcome == Outcome::won);/' >tests/unit/pasted_test.cpp
  fails_saying 'CHECK( 1 + 1 == 3 )' plain_ctest -R unit.prepared --output-on-failure
  seq 80 | fails_saying 'Something read std::cin' plain_ctest -R unit.pasted --output-on-failure
  rm tests/unit/{prepared,pasted}_test.cpp
}

# The compiler reports each of these slips inside a header, and the learner's line is named too.
slip_into_a_header() {
  local chain='int n = 3; CHECK(n >= 1 && n <= 6);'
  local sort='struct Card {}; std::vector<Card> hand; std::sort(hand.begin(), hand.end());'
  for slip in "$chain" "$sort"; do
    save_test tests/unit/slip_test.cpp "$slip"
    fails_saying 'build (Failed)' plain_ctest
    tail -n 12 "$scratch/said" | grep -A 1 'came to that error' | grep 'unit/slip_test.cpp:3:'
  done
  # A later slip is not the cause of the first error.
  save_test tests/unit/slip_test.cpp "undeclared(); $sort"
  fails_saying 'build (Failed)' plain_ctest
  if grep 'came to that error' "$scratch/said"; then return 1; fi
  rm tests/unit/slip_test.cpp
}

# A main() would hide every case. A file that only mentions one is no fault, and is not named.
write_own_main() {
  printf '#include <cassert>\nint\nmain() { assert(1 + 1 == 2); }\n' >tests/scratch.cpp
  cat >tests/unit/mention_test.cpp <<'SOURCE'
#include "support/catch.hpp"
// Not int main() {}
/* Nor
int main() {}
*/
TEST_CASE("a \" int main() in a name") { CHECK('"' != *"int main()"); }
SOURCE
  for command in plain_ctest 'sh tests/run'; do
    fails_saying 'No test ran' $command -R renderer
    tail -n 12 "$scratch/said" | grep -A 1 '^tests/scratch.cpp has a main()' |
      grep -Fx 'Use TEST_CASE instead, or move the file out of tests/.'
    if grep 'mention_test.cpp has' "$scratch/said"; then return 1; fi
  done
  echo 7 | sh -c "$(play_command) --seed 42" | grep CORRECT
  rm tests/scratch.cpp
  plain_ctest -R mention
  rm tests/unit/mention_test.cpp
}

# What CMake leaves below tests/ is no test.
build_among_the_sources() (
  copy_sources "$scratch/among"
  cd "$scratch/among"
  cmake -B "$scratch/apart" >/dev/null
  (cd tests && cmake -B build &>/dev/null) || : # That is a mistake, so it may fail.
  cmake . >/dev/null
  ctest -R renderer --no-tests=error
  test -e tests/no_cases.cpp
  find tests/build -name '*.cpp' | grep CMakeFiles
  diff <(test_names "$scratch/apart") <(test_names .)
)

stage_learner() {
  install_packages catch2
  learn_in "$scratch/#3 [a]/make" 'Unix Makefiles'
  learn_in "$scratch/ninja" 'Ninja Multi-Config'
  build_among_the_sources
}

# Debian 12 has only Catch2 2, so this takes conda-forge's build, with the C++ library that it needs.
stage_catch2_3() (
  local prefix=$scratch/catch2_3
  micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge 'catch2>=3'
  export CMAKE_PREFIX_PATH=$prefix LDFLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib"
  start_in "$scratch/newer"
  cmake -B build -DNUMBER_GUESSER_STRICT=ON >/dev/null
  sh tests/run
  build/tests/unit_tests -# '[#renderer_test]' --reporter json |
    jq -e '.["test-run"].totals.assertions.passed > 0'
  save_under_any_name
  write_own_main
  print_too_much
  read_cin
  call_exit
  prepare_in_a_test
  slip_into_a_header
)

# Usage: make_mistake SED_SCRIPT [SOURCE [ORIGINAL]]. It takes the place of the one before in that
# source. ORIGINAL is for a source that the project does not have.
make_mistake() {
  local source=${2:-$classic}
  local original=${3:-$root/$source}
  printf '\n-- %s\n' "$1"
  sed "$1" "$original" >"$source"
  if cmp --silent "$original" "$source"; then
    echo "That edit no longer changes $source." >&2
    return 1
  fi
}

# Usage: check_ends_on SIGNAL [ANSWER]. The signal comes after a second, and SIGKILL five seconds later.
check_ends_on() {
  local status=0
  (
    ulimit -c 0
    timeout --foreground --preserve-status --signal="$1" --kill-after=5 1 \
      build/number_guesser --seed 42 --history /dev/null <<<"${2:-40}" >/dev/null
  ) || status=$?
  echo "After SIG$1 the status is $status." | grep " $((128 + $(kill -l "$1")))\."
}

check_nothing_is_left_running() {
  local runs_from_here=(pgrep --list-full --full "^$scratch/.*/mistakes/build/")
  for tenth in {1..50}; do "${runs_from_here[@]}" >/dev/null && sleep 0.1 || return 0; done
  "${runs_from_here[@]}"
  return 1
}

# With 200 MB for a file and 500 MB of memory for a process.
on_small_machine() (
  ulimit -f 200000 -v 500000
  "$@"
)

miss_a_semicolon() {
  make_mistake 's/++result.score;/++result.score/'
  fails_saying 'build (Failed)' plain_ctest
  tail -n 24 "$scratch/said" | grep "$classic.*error: expected"
}

miss_a_brace() {
  listing_with render_line | sed '$d' >tests/unit/line_test.cpp
  fails_saying 'build (Failed)' plain_ctest
  tail -n 12 "$scratch/said" | grep 'tests/unit/line_test.cpp.*to match this'
  rm tests/unit/line_test.cpp

  make_mistake '$d'
  fails_saying 'build (Failed)' plain_ctest
  tail -n 12 "$scratch/said" | grep "$classic.*to match this"
  fails_saying 'Building CXX object' sh tests/run
  tail -n 12 "$scratch/said" | grep "$classic.*to match this"
}

loop_in_stats() {
  local source=src/cli/totals_text.cpp
  make_mistake '/ describe_totals(.*{$/a for (volatile bool is_stuck = true; is_stuck;) {}' "$source"
  plain_ctest -R '^build$'
  check_ends_on INT stats
  cp "$root/$source" "$source"
}

assert_a_falsehood() {
  make_mistake 's/++result.score;/assert(1 + 1 == 3);/; 1i #include <cassert>'
  fails_saying '1 + 1 == 3' plain_ctest -R transcript.classic --output-on-failure
}

reword_a_prompt() {
  make_mistake 's/"Pick a number: "/"Your guess: "/'
  fails_saying "Waited in vain for 'Pick a number: '" plain_ctest --output-on-failure
  grep -m 1 'run: sh tests/transcripts/update' "$scratch/said"
  grep 'Total Test time' "$scratch/said"
}

loop_and_print() {
  make_mistake 's/while (\(const auto guess = .*\)) {/\1; while (guess) {/'
  plain_ctest -R '^build$'
  check_ends_on INT
  check_ends_on HUP
  for name in transcript.classic unit.round process.streams; do
    fails_saying 'output did not end' on_small_machine plain_ctest -R "$name" --output-on-failure
  done
  check_nothing_is_left_running

  make_mistake 's/++result.score;/while (true) std::cout << "here";/; 1i #include <iostream>'
  plain_ctest -R '^build$'
  fails_saying 'output did not end' on_small_machine plain_ctest -R unit.round --output-on-failure
}

loop_in_silence() {
  make_mistake 's/output < surplus/output > surplus/'
  # The build takes longer than this, and is not timed out.
  fails_saying 'unit.rng (Timeout)' plain_ctest -R 'unit.rng|transcript.classic' --timeout 1
  grep 'unit.rng .*Timeout  *[1-9]\.' "$scratch/said"
  check_ends_on TERM
  check_ends_on QUIT
  # As Ctrl-C does, this signals ctest's whole process group.
  fails_saying 'process.bot' timeout --signal=INT 4 \
    ctest --test-dir build -R 'process.bot|transcript.history' --parallel 2
  check_nothing_is_left_running
  fails_saying 'unit.rng (Timeout)' plain_ctest -R unit.rng
  grep 'unit.rng .*Timeout  *6[0-9]\.' "$scratch/said"
}

# Both ways to test hand make the limit that the user has set.
limit_the_compilers() {
  printf '#!/bin/sh\necho "$@" >>"%s"\nexec make "$@"\n' "$scratch/calls" >"$scratch/noting_make"
  chmod +x "$scratch/noting_make"
  cmake -B build -DCMAKE_MAKE_PROGRAM="$scratch/noting_make" >/dev/null
  CMAKE_BUILD_PARALLEL_LEVEL=1 sh tests/run -R renderer
  grep -o ' -j[0-9]*' "$scratch/calls" | diff - <(printf ' -j1\n -j1\n')
}

stage_mistakes() (
  install_packages catch2
  unset TEST_PATIENCE # A learner has not set it.
  start_in "$scratch/I <3 C++/mistakes"
  sh tests/run
  limit_the_compilers
  save_under_any_name
  write_own_main
  print_too_much
  read_cin
  call_exit
  prepare_in_a_test
  slip_into_a_header
  loop_in_stats
  miss_a_brace
  miss_a_semicolon
  assert_a_falsehood
  reword_a_prompt
  loop_and_print
  loop_in_silence
)
