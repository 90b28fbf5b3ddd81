# Makes plain ctest test today's code: it builds first, and fails if it leaves out a test file.

# ctest runs a fixture's set-up test before any test that requires it, even one picked with -R. If
# the build fails, those tests fail as "Not Run", so none can pass on an old program.
function(build_before_every_test)
  get_directory_property(tests TESTS)
  set_property(TEST ${tests} APPEND PROPERTY FIXTURES_REQUIRED built)

  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  add_test(NAME build COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --config $<CONFIG>
                              --parallel ${cores})
  set_tests_properties(build PROPERTIES FIXTURES_SETUP built)

  # With # in the path, the build would not notice that a CMakeLists.txt has changed.
  if(CMAKE_SUPPRESS_REGENERATION)
    add_test(NAME configure
             COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${PROJECT_BINARY_DIR})
    set_tests_properties(configure PROPERTIES FIXTURES_SETUP configured)
    set_tests_properties(build PROPERTIES FIXTURES_REQUIRED configured)
  endif()
endfunction()

# ctest runs the script as it reads its list of tests. file(GENERATE) writes it along with that list,
# so the two agree even after CMake has stopped on an error.
function(run_when_ctest_starts name script)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.cmake)
  file(GENERATE OUTPUT ${file} CONTENT "${script}\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${file})
endfunction()

# Hands today's lists to left_out.cmake.
function(fail_if_a_file_is_left_out)
  if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    set(for_other_systems "^process/")
  endif()
  file(MD5 ${CMAKE_CURRENT_SOURCE_DIR}/CMakeLists.txt hash)
  run_when_ctest_starts(check_lists "
    set(listed \"${transcripts};${unit_tests};${process_tests};${linux_tests}\")
    set(for_other_systems ${for_other_systems})
    set(hash_when_listed ${hash})
    set(cmake_program [==[${CMAKE_COMMAND}]==])
    include([==[${CMAKE_CURRENT_SOURCE_DIR}/ctest/left_out.cmake]==])")
endfunction()

# With a multi-configuration generator, ctest would run nothing unless it was given -C.
if("Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  run_when_ctest_starts(release_by_default "
    if(NOT CTEST_CONFIGURATION_TYPE)
      set(CTEST_CONFIGURATION_TYPE Release)
    endif()")
endif()

# These wait for the end of tests/CMakeLists.txt, or for its return(), when all the tests are known.
cmake_language(DEFER CALL build_before_every_test)
cmake_language(DEFER CALL fail_if_a_file_is_left_out)
