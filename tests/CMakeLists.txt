# A new test file goes into one of these lists. Until it does, ctest fails with its name.
set(transcripts
  transcripts/classic.txt
  transcripts/command_line.txt
  transcripts/custom.txt
  transcripts/history.txt
  transcripts/liar.txt
  transcripts/memory.txt
  transcripts/reverse.txt
  transcripts/switching.txt)
set(unit_tests
  unit/added_game_test.cpp
  unit/coach_test.cpp
  unit/console_test.cpp
  unit/daily_test.cpp
  unit/every_game_test.cpp
  unit/help_test.cpp
  unit/history_edits_test.cpp
  unit/history_property_test.cpp
  unit/history_test.cpp
  unit/layout_test.cpp
  unit/lesson_test.cpp
  unit/liar_test.cpp
  unit/lie_closing_test.cpp
  unit/lie_solver_test.cpp
  unit/memory_test.cpp
  unit/missing_history_test.cpp
  unit/move_test.cpp
  unit/newcomer_test.cpp
  unit/options_test.cpp
  unit/preconditions_test.cpp
  unit/questions_test.cpp
  unit/renderer_test.cpp
  unit/reverse_test.cpp
  unit/review_test.cpp
  unit/rng_test.cpp
  unit/round_test.cpp
  unit/scorebook_test.cpp
  unit/scripts_test.cpp
  unit/session_test.cpp
  unit/spare_test.cpp
  unit/stats_test.cpp
  unit/text_test.cpp
  unit/validator_test.cpp
  unit/writer_test.cpp)
set(process_tests
  process/bot_test.cpp
  process/child_test.cpp
  process/deadline_test.cpp
  process/disk_faults_test.cpp
  process/ending_test.cpp
  process/hiding_test.cpp
  process/locking_test.cpp
  process/permissions_test.cpp
  process/playing_test.cpp
  process/saving_test.cpp
  process/streams_test.cpp
  process/terminal_test.cpp)
set(linux_tests
  process/every_call_test.cpp
  process/slow_disk_test.cpp
  process/spare_faults_test.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND process_tests ${linux_tests})
endif()

include(ctest/set_up.cmake)

# Every target here gets the same folders and definitions, since clangd may borrow any one's flags.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated/$<CONFIG>)
include_directories(. ../include ../src ${generated})

# Writes NAME.hpp, with a constant of that name. A compile definition would not do, because CMake
# drops one with # in it. Without u8, MSVC would keep an accent in the system's code page.
function(put_path_in_header name path)
  file(GENERATE OUTPUT ${generated}/${name}.hpp CONTENT
       "#pragma once\ninline constexpr const char8_t* ${name} = u8R\"(${path})\";\n")
endfunction()
put_path_in_header(source_folder "${PROJECT_SOURCE_DIR}")

if(CMAKE_HOST_WIN32)
  # The bash.exe in System32 is WSL's, which cannot read Windows paths, so only Git's will do.
  find_package(Git QUIET)
  set(git_folders "$ENV{ProgramFiles}/Git/bin")
  if(GIT_FOUND)
    get_filename_component(git_folder "${GIT_EXECUTABLE}" DIRECTORY)
    list(APPEND git_folders "${git_folder}/../bin" "${git_folder}/../../bin")
  endif()
  find_program(GIT_BASH bash PATHS ${git_folders} NO_DEFAULT_PATH)
  set(BASH "${GIT_BASH}")
else()
  find_program(BASH bash)
endif()
if(BASH)
  set(play ${BASH} ${CMAKE_CURRENT_SOURCE_DIR}/transcripts/play)
  set(game ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:number_guesser>)
  foreach(transcript IN LISTS transcripts)
    get_filename_component(name ${transcript} NAME_WE)
    set(file ${CMAKE_CURRENT_SOURCE_DIR}/${transcript})
    add_test(NAME transcript.${name} COMMAND ${play} check ${file} ${game})
  endforeach()
else()
  # The game needs no bash, so this is no failure. But ctest names it among those that did not run.
  add_test(NAME transcripts--they_need_bash COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties(transcripts--they_need_bash PROPERTIES DISABLED ON)
endif()

if(WIN32)
  add_executable(system_tests system/system_windows.cpp)
  target_link_libraries(system_tests PRIVATE number_guesser_lib)
  if(MINGW AND CMAKE_CROSSCOMPILING)
    target_sources(system_tests PRIVATE system/lock_rules_windows.cpp)
    target_link_options(system_tests PRIVATE LINKER:--wrap=__imp_ReadFile,--wrap=__imp_WriteFile)
  endif()
  number_guesser_warnings(system_tests)
  add_test(NAME system COMMAND system_tests)
endif()
if(NUMBER_GUESSER_FUZZ)
  add_subdirectory(fuzz)
endif()
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_executable(benchmark EXCLUDE_FROM_ALL bench/benchmark.cpp)
  target_compile_features(benchmark PRIVATE cxx_std_20)
  number_guesser_warnings(benchmark)
endif()

# For a user who is not root, tests/run unpacks it in the build folder.
find_package(Catch2 QUIET PATHS ${PROJECT_BINARY_DIR}/catch2/usr)
if(NOT Catch2_FOUND OR Catch2_VERSION VERSION_LESS 2.13)
  set(remedy "Catch2 2.13 or newer is missing, so the unit tests were not built.")
  if(WIN32)
    string(APPEND remedy " Install it with vcpkg, as README.md shows.")
  else()
    string(APPEND remedy " The command 'sh tests/run' gets it.")
  endif()
  message(STATUS "${remedy}")
  # A test that fails with the remedy, so that ctest cannot pass without the unit tests.
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/no_catch2.cmake "message(FATAL_ERROR \"${remedy}\")\n")
  add_test(NAME Catch2_is_missing--see_README.md_to_install_it
           COMMAND ${CMAKE_COMMAND} -P no_catch2.cmake)
  return()
endif()

add_library(test_support INTERFACE)
target_sources(test_support INTERFACE support/limit_cout.cpp)
target_link_libraries(test_support INTERFACE number_guesser_lib)
# Compiling Catch2 2.x takes as long as compiling the game, but a packaged build of it links only
# with the libraries that it was made for, and is not found from a path with [ in it.
unset(packaged_main_links CACHE)
if(TARGET Catch2::Catch2WithMain AND NOT Catch2_DIR MATCHES "\\[")
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/no_cases.cpp "")
  try_compile(packaged_main_links ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/no_cases.cpp
              LINK_LIBRARIES Catch2::Catch2WithMain)
endif()
if(packaged_main_links)
  target_link_libraries(test_support INTERFACE Catch2::Catch2WithMain)
else()
  add_library(catch_main STATIC support/catch_main.cpp)
  target_compile_features(catch_main PRIVATE cxx_std_20)
  target_compile_options(catch_main PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
  number_guesser_warnings(catch_main)
  target_link_libraries(test_support INTERFACE catch_main)
endif()
if(NOT MSVC)
  # Optimising Catch2's macros takes far longer than running them.
  target_compile_options(test_support INTERFACE -O0)
endif()

# Given a name that matches no case, Catch2 3 fails by itself, but 2.13 has to be told to.
if(Catch2_VERSION VERSION_LESS 3)
  set(must_match --warn NoTests)
endif()

# One test a source file: unit/renderer_test.cpp is unit.renderer. With -#, Catch2 tags each case
# with the name of its file.
function(add_test_for_each kind)
  foreach(source IN LISTS ARGN)
    get_filename_component(file ${source} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${file})
    add_test(NAME ${kind}.${name} COMMAND ${kind}_tests ${must_match} "-#" "[#${file}]")
  endforeach()
endfunction()

add_executable(unit_tests ${unit_tests})
target_link_libraries(unit_tests PRIVATE test_support)
number_guesser_as_one_file(unit_tests)
number_guesser_warnings(unit_tests)
add_test_for_each(unit ${unit_tests})
# These have the most to work out. A parallel run starts the tests with the highest COST first.
set_tests_properties(unit.lie_closing unit.reverse unit.review PROPERTIES COST 5)
add_test(NAME unknown_name_is_refused COMMAND unit_tests ${must_match} "-#" "[#no_such_file]")
set_tests_properties(unknown_name_is_refused PROPERTIES WILL_FAIL ON)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  foreach(program paused_memory stuck_game)
    add_executable(${program} support/${program}.cpp)
    target_link_libraries(${program} PRIVATE number_guesser_lib)
    number_guesser_warnings(${program})
  endforeach()

  add_executable(job_control support/job_control.cpp)
  target_compile_features(job_control PRIVATE cxx_std_20)
  number_guesser_warnings(job_control)

  add_executable(process_tests ${process_tests} support/child.cpp support/screen.cpp)
  target_link_libraries(process_tests PRIVATE test_support)
  put_path_in_header(path_of_game $<TARGET_FILE:number_guesser>)
  put_path_in_header(folder_of_test_programs $<TARGET_FILE_DIR:process_tests>)
  number_guesser_as_one_file(process_tests)
  number_guesser_warnings(process_tests)
  add_dependencies(process_tests number_guesser paused_memory stuck_game job_control)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # The game's own main.cpp, as it was compiled already.
    add_executable(faulty_game $<TARGET_OBJECTS:number_guesser> support/faults.cpp)
    add_dependencies(faulty_game number_guesser)
    target_link_libraries(faulty_game PRIVATE number_guesser_lib)
    foreach(call stat stat64 open open64 lseek lseek64 read write close dup fcntl fcntl64
                 fstat fstat64 fsync ftruncate ftruncate64 unlink)
      target_link_options(faulty_game PRIVATE LINKER:--wrap=${call})
    endforeach()
    number_guesser_warnings(faulty_game)
    add_compile_definitions(HAS_FAULTY_GAME)
    add_dependencies(process_tests faulty_game)
  endif()
  add_test_for_each(process ${process_tests})
  # These take longest of all, because they wait: for a lock, a signal or the memory game.
  set_tests_properties(process.disk_faults process.ending process.locking process.playing
                       PROPERTIES COST 10)
  if(TEST process.spare_faults)
    set_tests_properties(process.spare_faults PROPERTIES COST 10)
  endif()
endif()
