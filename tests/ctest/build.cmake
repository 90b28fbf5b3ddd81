# The test named "build". It runs in the build folder, and leaves the first error in a file, since
# plain ctest shows nothing of a test's output. set_up.cmake gives it `config` and `must_configure`.
cmake_policy(VERSION 3.20)

# Sets `open_brace` to some lines on the last { that the compiler could not match, or to nothing.
# Sources are compiled as one file, so the errors that follow from it are in other files.
function(find_open_brace said)
  set(lines "")
  if(said MATCHES "^.*\n([^\n]*note: to match this [^\n]*{[^\n]*\n[^\n]*\n)")
    string(CONCAT lines "\nA missing } shows as errors in other files, so look in this one first:\n"
                        "${CMAKE_MATCH_1}\n")
  endif()
  set(open_brace "${lines}" PARENT_SCOPE)
endfunction()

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
  find_open_brace("${said}")
  file(WRITE first_error.txt "\nNo test ran, because the build failed:\n${first_error}\n${open_brace}"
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
