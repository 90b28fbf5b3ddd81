# Builds everything, for tests/run and as the test named "build". It runs in the build folder, and
# leaves the cause of a failure in a file, for them to show last: plain ctest shows nothing of a
# test's output, and a compiler's last errors seldom name the cause.
# It is given `config`, and set_up.cmake also gives it `must_configure` and `last_line`.
cmake_policy(VERSION 3.20)
include(${CMAKE_CURRENT_LIST_DIR}/find_tests.cmake)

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

# Sets `origin` to some lines on the place that led to the first error, or to nothing. A template
# that is given the wrong type fails in its own header, and not where it was used.
function(find_origin said)
  # g++ gives the place just before the error, and clang in the last of the notes that follow it.
  string(REGEX REPLACE "error:.*" "" before_error "${said}")
  string(REGEX MATCH "error:(.*)" from_error "${said}")
  string(REGEX REPLACE "(error|warning):.*" "" notes "${CMAKE_MATCH_1}")
  set(heading "\nThe compiler came to that error from this line:\n")
  set(lines "")
  if(before_error MATCHES "\n([^\n]*): +required from here\n( [^\n]*\n)*[^\n]*$")
    set(lines "${heading}${CMAKE_MATCH_1}\n")
  elseif(notes MATCHES "^.*\n([^\n]*): note: [^\n]*requested here\n")
    set(lines "${heading}${CMAKE_MATCH_1}\n")
  endif()
  set(origin "${lines}" PARENT_SCOPE)
endfunction()

# Sets `own_mains` to some lines on each test file that has a main(), or to nothing. The compiler and
# the linker refuse such a file, but may not name it.
function(find_own_mains)
  cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH folder)
  find_test_files("${folder}")
  list(FILTER test_files EXCLUDE REGEX "[.]txt$")
  set(line_comment "//[^\n]*")
  set(block_comment [[/\*[^*]*\*+([^*/][^*]*\*+)*/]])
  set(character [['\\?.']])
  set(quoted [["[^"\]*(\\.[^"\]*)*"]])
  set(lines "")
  foreach(file IN LISTS test_files)
    file(READ "${folder}/${file}" text)
    string(REGEX REPLACE "${line_comment}|${block_comment}|${character}|${quoted}" " " code " ${text}")
    if(code MATCHES "[ \t\r\n]main[ \t\r\n]*[(]")
      string(APPEND lines "\ntests/${file} has a main() of its own, but the tests have one already.\n"
                          "Use TEST_CASE instead, or move the file out of tests/.\n")
    endif()
  endforeach()
  set(own_mains "${lines}" PARENT_SCOPE)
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
  find_origin("${said}")
  find_open_brace("${said}")
  file(WRITE first_error.txt
       "\nNo test ran, because the build failed:\n${first_error}\n${origin}${open_brace}")
  find_own_mains()  # It stops at a file name that CMake cannot take, so the error is written first.
  file(APPEND first_error.txt "${own_mains}${last_line}\n\n")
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
