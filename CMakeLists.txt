cmake_minimum_required(VERSION 3.20)
project(number_guesser VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Number guessing and memory games for the terminal")

option(BUILD_TESTING "Build the tests" ON)
option(NUMBER_GUESSER_STATIC "Build one self-contained executable" OFF)
option(NUMBER_GUESSER_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(NUMBER_GUESSER_STRICT "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
  add_compile_options(/W4 /utf-8 $<$<BOOL:${NUMBER_GUESSER_STRICT}>:/WX>)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                      -Wold-style-cast $<$<BOOL:${NUMBER_GUESSER_STRICT}>:-Werror>)
endif()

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

add_library(number_guesser_lib STATIC
  src/coach.cpp
  src/console.cpp
  src/flash.cpp
  src/help.cpp
  src/history.cpp
  src/history_row.cpp
  src/line_reader.cpp
  src/memory.cpp
  src/number_guesser.cpp
  src/options.cpp
  src/questions.cpp
  src/review.cpp
  src/stats.cpp
  src/text.cpp
  src/terminal_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp)
target_include_directories(number_guesser_lib PUBLIC include)

add_executable(number_guesser src/main.cpp)
target_link_libraries(number_guesser PRIVATE number_guesser_lib)
target_compile_definitions(number_guesser PRIVATE NUMBER_GUESSER_VERSION="${PROJECT_VERSION}")

install(TARGETS number_guesser DESTINATION bin)
install(FILES src/number_guesser.6 DESTINATION share/man/man6)
install(FILES LICENSE DESTINATION share/doc/number_guesser)
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
