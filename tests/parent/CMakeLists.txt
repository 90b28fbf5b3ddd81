# A project that uses the library, and must find its own settings as it left them.
# PLAYER is the source of its program, which .ci/run takes from the README.
cmake_minimum_required(VERSION 3.20)
project(parent LANGUAGES CXX)
add_subdirectory(../.. number_guesser)

foreach(setting CMAKE_BUILD_TYPE CMAKE_PROJECT_VERSION BUILD_TESTING)
  if(NOT "${${setting}}" STREQUAL "")
    message(FATAL_ERROR "number_guesser has set ${setting}.")
  endif()
endforeach()
if(TARGET unit_tests OR EXISTS ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
  message(FATAL_ERROR "number_guesser has added its tests or its packaging.")
endif()

# It names no C++ standard: linking the library must bring C++20.
add_executable(player ${PLAYER})
target_link_libraries(player PRIVATE number_guesser_lib)
