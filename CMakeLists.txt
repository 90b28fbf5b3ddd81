cmake_minimum_required(VERSION 3.20)
# Empty on a first run unless the user gave some; project() then fills in its own.
set(chosen_release_flags "${CMAKE_CXX_FLAGS_RELEASE}")
project(number_guesser LANGUAGES CXX
        DESCRIPTION "Number guessing and memory games for the terminal")
# Not given to project(), which would lend it to a parent project that has no version.
set(number_guesser_version 2.4.4)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11)
  message(FATAL_ERROR "number_guesser needs g++ 11 or newer, not g++ ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

# On by default with MinGW, whose own DLLs a friend's computer will not have.
option(NUMBER_GUESSER_STATIC "Build one self-contained executable" ${MINGW})
option(NUMBER_GUESSER_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(NUMBER_GUESSER_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT WIN32)
  # With no extensions, Cygwin and MSYS2 hide the POSIX calls unless asked. And the byte that is
  # locked lies beyond what a 32-bit offset reaches.
  add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
endif()
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
# Given to every target. An editor that uses clangd finds no flags for a source that is compiled as
# part of one big file, and borrows those of some other source.
add_compile_definitions(NUMBER_GUESSER_VERSION="${number_guesser_version}")

if(NUMBER_GUESSER_STATIC)
  set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
  # macOS has no static C library, and needs none: its own libraries are on every Mac.
  if(NOT MSVC AND NOT APPLE)
    add_link_options(-static -Wl,--gc-sections)
  endif()
endif()

if(NUMBER_GUESSER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
                      -D_GLIBCXX_ASSERTIONS -UNDEBUG -g)
  add_link_options(-fsanitize=address,undefined)
endif()

function(number_guesser_warnings target)
  if(MSVC)
    set(warnings /W4 /utf-8)
    set(as_errors /WX)
  else()
    set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast)
    # C++17 did away with trigraphs, but a folder named "what??" would still be warned of as one.
    list(APPEND warnings -Wno-trigraphs)
    set(as_errors -Werror)
  endif()
  target_compile_options(${target} PRIVATE
                         ${warnings} $<$<BOOL:${NUMBER_GUESSER_STRICT}>:${as_errors}>)
endfunction()

# Compiled as one file, a target parses the standard headers once and not once a source.
function(number_guesser_as_one_file target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    # A missing } is named only at the very end, and clang would give up after 20 errors.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-ferror-limit=0>)
    # On Windows a function takes several sections of the object. Unless told otherwise, MSVC
    # allows 65,536 of them, and g++ half as many.
    if(MSVC)
      target_compile_options(${target} PRIVATE /bigobj)
    elseif(MINGW OR CYGWIN)
      target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wa,-mbig-obj>)
    endif()
  endif()
endfunction()

add_library(number_guesser_lib STATIC
  src/cli/command_line.cpp
  src/cli/commands.cpp
  src/cli/flags.cpp
  src/cli/help_texts.cpp
  src/cli/recorder.cpp
  src/cli/session.cpp
  src/cli/stats_findings.cpp
  src/cli/stats_report.cpp
  src/cli/totals_text.cpp
  src/games/custom.cpp
  src/games/daily.cpp
  src/games/dialogue.cpp
  src/games/flash.cpp
  src/games/liar.cpp
  src/games/memory.cpp
  src/games/number_guesser.cpp
  src/games/reverse.cpp
  src/coach/halving.cpp
  src/coach/halving_closing.cpp
  src/coach/halving_review.cpp
  src/coach/lie_closing.cpp
  src/coach/lie_review.cpp
  src/coach/lie_solver.cpp
  src/coach/review_table.cpp
  src/history/csv.cpp
  src/history/error.cpp
  src/history/header.cpp
  src/history/move.cpp
  src/history/path.cpp
  src/history/reader.cpp
  src/history/round.cpp
  src/history/row.cpp
  src/history/row_reader.cpp
  src/history/saver.cpp
  src/history/scorebook.cpp
  src/history/sheet_dates.cpp
  src/history/sheet_numbers.cpp
  src/history/spare.cpp
  src/history/totals.cpp
  src/history/wins_and_streaks.cpp
  src/history/writer.cpp
  src/io/console.cpp
  src/io/dates.cpp
  src/io/errors.cpp
  src/io/layout.cpp
  src/io/line_reader.cpp
  src/io/numerals.cpp
  src/io/text.cpp
  src/io/wording.cpp
  src/os/files.cpp)
if(WIN32)
  set(system_sources src/os/environment_windows.cpp src/os/files_windows.cpp
                     src/os/folders_windows.cpp src/os/hold_windows.cpp
                     src/os/signals_windows.cpp src/os/terminal_windows.cpp)
  # The macros of windows.h must not reach the other sources.
  set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(number_guesser_lib PRIVATE NOMINMAX)
else()
  set(system_sources src/os/environment_posix.cpp src/os/files_posix.cpp
                     src/os/folders_posix.cpp src/os/hold_posix.cpp
                     src/os/signals_posix.cpp src/os/terminal_posix.cpp)
endif()
target_sources(number_guesser_lib PRIVATE ${system_sources})
target_include_directories(number_guesser_lib PUBLIC include PRIVATE src)
target_compile_features(number_guesser_lib PUBLIC cxx_std_20)
number_guesser_warnings(number_guesser_lib)
number_guesser_as_one_file(number_guesser_lib)

add_executable(number_guesser src/main.cpp)
target_include_directories(number_guesser PRIVATE src)
target_link_libraries(number_guesser PRIVATE number_guesser_lib)
number_guesser_warnings(number_guesser)

# Under add_subdirectory, the build type, the tests and the packaging are the parent's business.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

# To make, # starts a comment. That cuts the path short in the rule that would run CMake again.
if(CMAKE_GENERATOR MATCHES "Makefiles" AND "${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}" MATCHES "#")
  set(CMAKE_SUPPRESS_REGENERATION ON)
  message(STATUS "With # in the path, run cmake -B or ctest before a plain build, if you have "
                 "edited a CMakeLists.txt or deleted a test file.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(CMAKE_GENERATOR STREQUAL "Ninja Multi-Config" AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "What is built without --config")
endif()
# Two of CMake's usual flags go, unless the user chose them. With NDEBUG, a false assert would pass.
# At -O3, g++ makes a newcomer wait half as long again for speed that no player can see.
if(chosen_release_flags STREQUAL "")
  string(REGEX REPLACE " *([-/]DNDEBUG|-O3)" "" usual_flags "${CMAKE_CXX_FLAGS_RELEASE}")
  set_property(CACHE CMAKE_CXX_FLAGS_RELEASE PROPERTY VALUE "${usual_flags}")
endif()
if(NOT MSVC AND NOT " ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}" MATCHES " -O")
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    string(APPEND CMAKE_CXX_FLAGS_RELEASE " -O1")
  else()
    string(APPEND CMAKE_CXX_FLAGS_RELEASE " -O2")
  endif()
endif()
# A multi-configuration generator would put the game in a folder named Release.
set_target_properties(number_guesser PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY_RELEASE ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
install(TARGETS number_guesser DESTINATION ${CMAKE_INSTALL_BINDIR})
install(FILES src/number_guesser.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VERSION ${number_guesser_version})
set(CPACK_STRIP_FILES ON)
# The source package names what it holds, since a checkout may also hold builds and private files.
set(top_level ${PROJECT_BINARY_DIR}/top_level)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_INSTALLED_DIRECTORIES ${top_level} /)
foreach(name .ci include src tests)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${name})
    list(APPEND CPACK_SOURCE_INSTALLED_DIRECTORIES ${PROJECT_SOURCE_DIR}/${name} /${name})
  endif()
endforeach()
# CPack takes only whole folders, so each time it runs, this copies the top-level files into one.
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_BINARY_DIR}/copy_top_level.cmake)
string(CONFIGURE [[
file(REMOVE_RECURSE "@top_level@")
foreach(name CMakeLists.txt LICENSE README.md .clang-format .clang-tidy .gitattributes .gitignore)
  if(EXISTS "@PROJECT_SOURCE_DIR@/${name}")
    file(COPY "@PROJECT_SOURCE_DIR@/${name}" DESTINATION "@top_level@")
  endif()
endforeach()
]] copy_top_level @ONLY)
file(WRITE ${CPACK_PROJECT_CONFIG_FILE} "${copy_top_level}")  # file(CONFIGURE) refuses < in a path.
# Editors' working files, by the ends of their paths. CPack's own list would also match the folders
# above this one, such as "#3".
set(CPACK_SOURCE_IGNORE_FILES "[.]swp$" "/[.]#[^/]*$" "/#[^/]*#$")
# CPack finds its files with a pattern, and would make an empty archive without a word.
if("${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}" MATCHES "\\[")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_BINARY_DIR}/cannot_pack.cmake)
  file(WRITE ${CPACK_PRE_BUILD_SCRIPTS}
       "message(FATAL_ERROR \"CPack cannot pack from a path with [ in it: move the folder.\")\n")
endif()
include(CPack)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
else()
  # With an earlier build's list, ctest would go on passing tests that are no longer compiled.
  file(REMOVE ${PROJECT_BINARY_DIR}/CTestTestfile.cmake)
endif()
