# The test named "build". It runs in the build folder, and leaves the first error in a file, since
# plain ctest shows nothing of a test's output. set_up.cmake gives it `config` and `must_configure`.
cmake_policy(VERSION 3.20)

function(run_cmake)
  execute_process(COMMAND "${CMAKE_COMMAND}" ${ARGN} RESULT_VARIABLE status
                  OUTPUT_VARIABLE said ERROR_VARIABLE said ECHO_OUTPUT_VARIABLE ECHO_ERROR_VARIABLE)
  if(status EQUAL 0)
    return()
  endif()
  # The line with the error, and the next few, which show its place in the source.
  set(signs "error:|error [A-Z]+[0-9]+|CMake Error|undefined reference|multiple definition")
  string(REPEAT "\n?[^\n]*" 4 next_lines)
  string(REGEX MATCH "[^\n]*(${signs})[^\n]*${next_lines}" first_error "${said}")
  string(SUBSTRING "${first_error}" 0 900 first_error)  # It has to fit on the screen.
  file(WRITE first_error.txt "\nNo test ran, because the build failed:\n${first_error}\n"
                             "For all of its output, add this to ctest: -R build -V\n\n")
  message(FATAL_ERROR "The build failed.")
endfunction()

set(ENV{LANGUAGE} en)  # The signs of an error above are English.
if("$ENV{CMAKE_BUILD_PARALLEL_LEVEL}" STREQUAL "")
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  set(ENV{CMAKE_BUILD_PARALLEL_LEVEL} ${cores})
endif()
if(must_configure)
  run_cmake(.)
endif()
run_cmake(--build . --config "${config}")
