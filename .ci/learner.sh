# The stages of .ci/run that do what a learner does: add tests, and make the usual first mistakes.

classic=src/games/number_guesser.cpp

# Usage: start_in FOLDER. Plays a fresh copy by the README's command, and stays in that folder.
start_in() {
  copy_sources "$1"
  cd "$1"
  echo 7 | sh -c "$(play_command) --seed 42" | grep CORRECT
}

plain_ctest() { ctest --test-dir build --no-tests=error "$@"; }

# Usage: save_test FILE STATEMENT
save_test() {
  printf '#include <cassert>\n#include "support/catch.hpp"\nTEST_CASE("%s") { %s }\n' "$@" >"$1"
}

# Usage: learn_in FOLDER GENERATOR. Test files come and go, and plain ctest keeps up.
learn_in() (
  CMAKE_GENERATOR=$2 start_in "$1"
  # What an editor leaves beside a file is no test.
  ln -s nowhere 'tests/unit/.#renderer_test.cpp'
  plain_ctest --parallel "$jobs" --output-on-failure

  listing_with TEST_CASE >tests/unit/line_test.cpp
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

stage_learner() {
  install_packages catch2
  learn_in "$scratch/#3 [a]/make" 'Unix Makefiles'
  learn_in "$scratch/ninja" 'Ninja Multi-Config'
}

# Usage: make_mistake SED_SCRIPT. It takes the place of the one before.
make_mistake() {
  printf '\n-- %s\n' "$1"
  sed "$1" "$root/$classic" >"$classic"
  if cmp --silent "$root/$classic" "$classic"; then
    echo "That edit no longer changes $classic." >&2
    return 1
  fi
}

# Usage: check_ends_on SIGNAL. The signal comes after a second, and SIGKILL five seconds later.
check_ends_on() {
  local status=0
  (
    ulimit -c 0
    timeout --foreground --preserve-status --signal="$1" --kill-after=5 1 \
      build/number_guesser --seed 42 <<<40 >/dev/null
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
  miss_a_semicolon
  assert_a_falsehood
  reword_a_prompt
  loop_and_print
  loop_in_silence
)
