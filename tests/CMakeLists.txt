include(ctest/find_tests.cmake)
find_test_files("${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS)
foreach(file IN LISTS test_files)
  if(file MATCHES "[.]txt$")
    list(APPEND transcripts "${file}")
  elseif(file MATCHES "^process/")
    list(APPEND process_tests "${file}")
  else()
    list(APPEND unit_tests "${file}")  # Even if it was saved in some other folder than unit/.
  endif()
endforeach()
# CMake would pass over an ending that it does not know, such as .Cpp.
set_source_files_properties(${unit_tests} ${process_tests} PROPERTIES LANGUAGE CXX)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(REMOVE_ITEM process_tests
       process/every_call_test.cpp process/slow_disk_test.cpp process/spare_faults_test.cpp)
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
    string(REGEX REPLACE "^transcripts/(.*)[.]txt$" "\\1" name "${transcript}")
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

  add_executable(closing_tests system/closing_windows.cpp)
  target_link_libraries(closing_tests PRIVATE number_guesser_lib)
  number_guesser_warnings(closing_tests)
  foreach(case close-with-output-paused close-with-errors-paused ctrl-c-with-output-paused)
    add_test(NAME closing.${case} COMMAND closing_tests ${case})
  endforeach()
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
target_sources(test_support INTERFACE support/guards.cpp)
target_link_libraries(test_support INTERFACE number_guesser_lib)
# Compiling Catch2 2.x takes as long as compiling the game, but a packaged build of it links only
# with the libraries that it was made for, and is not found from a path with [ in it.
unset(packaged_main_links CACHE)
if(Catch2_VERSION VERSION_LESS 3 AND TARGET Catch2::Catch2WithMain AND NOT Catch2_DIR MATCHES "\\[")
  file(TOUCH ${CMAKE_CURRENT_BINARY_DIR}/no_cases.cpp)
  try_compile(packaged_main_links ${CMAKE_CURRENT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/no_cases.cpp
              LINK_LIBRARIES Catch2::Catch2WithMain)
endif()
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  # A test file's own main() would replace one from a library without a word, and no case would run.
  # With ours among the sources, the two clash and the build fails, as it does with 2.x.
  target_sources(test_support INTERFACE support/catch_main.cpp)
  target_link_libraries(test_support INTERFACE Catch2::Catch2)
elseif(packaged_main_links)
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
# with the name of its file, so files of one name run together. Further arguments are for Catch2.
function(add_test_for_each kind)
  foreach(source IN LISTS ${kind}_tests)
    cmake_path(GET source FILENAME file)
    cmake_path(GET source STEM LAST_ONLY tag)
    string(REGEX REPLACE "[][,]" "\\\\\\0" tag "${tag}")  # Catch2 would read these as syntax.
    string(REGEX REPLACE "_test[.]cpp$" "" name "${kind}.${file}")
    if(TEST "${name}")
      set(name "tests/${source}")
    endif()
    add_test(NAME "${name}" COMMAND ${kind}_tests ${must_match} ${ARGN} "-#" "[#${tag}]")
  endforeach()
endfunction()

# A parallel run starts the tests with the highest COST first. Any of them may have been deleted.
function(start_early cost)
  foreach(name IN LISTS ARGN)
    if(TEST ${name})
      set_tests_properties(${name} PROPERTIES COST ${cost})
    endif()
  endforeach()
endfunction()

add_executable(unit_tests ${unit_tests})
target_link_libraries(unit_tests PRIVATE test_support)
number_guesser_as_one_file(unit_tests)
number_guesser_warnings(unit_tests)
add_test_for_each(unit)
start_early(5 unit.lie_closing unit.reverse unit.review)  # These have the most to work out.
add_test(NAME unknown_name_is_refused COMMAND unit_tests ${must_match} "-#" "[#no_such_file]")
set_tests_properties(unknown_name_is_refused PROPERTIES WILL_FAIL ON)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  add_executable(paused_memory support/paused_memory.cpp)
  add_executable(stuck_game support/stuck_game.cpp)
  foreach(program paused_memory stuck_game)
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
  # After a prompt has changed, case after case would wait for it. --abort stops at the first.
  add_test_for_each(process --abort)
  # These take longest of all, because they wait: for a lock, a signal or the memory game.
  start_early(10 process.deadline process.disk_faults process.ending process.locking
              process.playing process.slow_disk process.spare_faults)
endif()
