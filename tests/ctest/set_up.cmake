# Makes plain ctest test today's code: it finds new test files, builds, and gives up on a hang.

# ctest runs a fixture's set-up test before any test that requires it, even one picked with -R. If
# the build fails, those tests fail as "Not Run", so none can pass on an old program.
function(build_before_every_test)
  get_directory_property(tests TESTS)
  set_property(TEST ${tests} APPEND PROPERTY FIXTURES_REQUIRED built)

  # With # in the path, the build would not notice that a CMakeLists.txt has changed.
  add_test(NAME build WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
           COMMAND ${CMAKE_COMMAND} -Dconfig=$<CONFIG> -Dmust_configure=${CMAKE_SUPPRESS_REGENERATION}
                   "-Dlast_line=For all of its output, add this to ctest: -R build -V"
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/ctest/build.cmake)
  # A limit of its own, a whole day, keeps the tests' limit from applying to it.
  set_tests_properties(build PROPERTIES FIXTURES_SETUP built TIMEOUT 86400)
endfunction()
# This waits for the end of tests/CMakeLists.txt, or for its return(), when all the tests are known.
cmake_language(DEFER CALL build_before_every_test)

# file(GENERATE) writes the script along with the list of tests, so the two agree even after CMake
# has stopped on an error. ctest runs the top folder's scripts before it reads this folder's list.
file(READ ${CMAKE_CURRENT_LIST_DIR}/at_start.cmake.in script)
string(CONFIGURE "${script}" script @ONLY)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/at_start.cmake CONTENT "${script}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ctest/at_start.cmake.in)
set_property(DIRECTORY ${PROJECT_SOURCE_DIR}
             PROPERTY TEST_INCLUDE_FILES ${PROJECT_BINARY_DIR}/at_start.cmake)

# ctest looks for these two files by name. Unlike a test's TIMEOUT, the first yields to --timeout.
file(WRITE ${PROJECT_BINARY_DIR}/DartConfiguration.tcl "TimeOut: 60\n")
file(WRITE ${PROJECT_BINARY_DIR}/CTestCustom.cmake
     "set(CTEST_CUSTOM_POST_TEST [==[\"${CMAKE_COMMAND}\" -E cat first_error.txt]==])\n")
