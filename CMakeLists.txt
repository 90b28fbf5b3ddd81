cmake_minimum_required(VERSION 3.20)
project(number_guesser VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Number guessing and memory games for the terminal")

option(BUILD_TESTING "Build the tests" ON)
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

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
