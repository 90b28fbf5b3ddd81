find_program(BASH bash)
if(BASH)
  file(GLOB transcripts CONFIGURE_DEPENDS transcripts/*.txt)
  set(play ${BASH} ${CMAKE_CURRENT_SOURCE_DIR}/transcripts/play)
  set(game ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:number_guesser>)
  add_custom_target(update_transcripts DEPENDS number_guesser)
  foreach(transcript IN LISTS transcripts)
    get_filename_component(name ${transcript} NAME_WE)
    add_test(NAME transcript.${name} COMMAND ${play} check ${transcript} ${game})
    add_custom_command(TARGET update_transcripts POST_BUILD
                       COMMAND ${play} update ${transcript} ${game})
  endforeach()
else()
  message(STATUS "bash is missing, so the transcript tests are left out.")
endif()

find_package(Catch2 QUIET)
if(NOT Catch2_FOUND OR Catch2_VERSION VERSION_LESS 2.13)
  set(remedy "Catch2 2.13 or newer is missing, so the unit tests were not built. "
             "Run tests/run, which installs it.")
  string(CONCAT remedy ${remedy})
  message(STATUS "${remedy}")
  # A test that fails with the remedy, so that ctest cannot pass without the unit tests.
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/no_catch2.cmake "message(FATAL_ERROR \"${remedy}\")\n")
  add_test(NAME Catch2_is_missing--run_tests/run_to_install_it
           COMMAND ${CMAKE_COMMAND} -P no_catch2.cmake)
  return()
endif()

add_library(test_support OBJECT support/catch_main.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC number_guesser_lib Catch2::Catch2)
if(NOT MSVC)
  # Optimising Catch2's macros takes far longer than running them.
  target_compile_options(test_support PUBLIC -O0)
endif()

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${unit_tests})
target_link_libraries(unit_tests PRIVATE test_support)
target_compile_definitions(unit_tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
add_test(NAME unit COMMAND unit_tests)
