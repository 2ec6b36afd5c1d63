find_package(cmocka CONFIG REQUIRED)

# Warnings are errors in the source alone. Tests gain nothing from slow optimisation.
function(_coyote_test_options target)
  set(COYOTE_STRICT OFF)
  coyote_warnings(${target})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

coyote_find_files(support_sources tests/support/*.c)
add_library(coyote_test_support STATIC ${support_sources})
target_include_directories(coyote_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(coyote_test_support PUBLIC _GNU_SOURCE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_link_libraries(coyote_test_support PUBLIC coyote::coyote coyote_third_party ${CMOCKA_LIBRARIES})
_coyote_test_options(coyote_test_support)

# coyote_tests(GROUP [FOLDER dir] [SOURCES file...] [LINK target...] [NEEDS program...] [LABELS label...])
# makes each test_NAME.c of the folder into the program test-GROUP-NAME and the test GROUP/NAME.
# A program that skips any of its tests exits with 77, and counts as skipped. Labels: `window` needs a display
# server, `slow` is left out under the sanitizers, and `threads` also runs under ThreadSanitizer.
function(coyote_tests group)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "SOURCES;LINK;NEEDS;LABELS")
  coyote_find_files(sources IN ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER} test_*.c)
  if(arg_SOURCES)
    add_library(test-${group}-shared OBJECT ${arg_SOURCES})
    target_link_libraries(test-${group}-shared PUBLIC ${arg_LINK} coyote_test_support)
    _coyote_test_options(test-${group}-shared)
    list(APPEND arg_LINK test-${group}-shared)
  endif()
  add_custom_target(tests-${group})
  foreach(source IN LISTS sources)
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name ${source})
    set(target test-${group}-${name})
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE ${arg_LINK} coyote_test_support)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    _coyote_test_options(${target})
    if(arg_NEEDS)
      add_dependencies(${target} ${arg_NEEDS})
    endif()
    add_dependencies(tests-${group} ${target})
    add_test(NAME ${group}/${name} COMMAND ${target})
    set_tests_properties(${group}/${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 LABELS "${arg_LABELS}")
  endforeach()
endfunction()

# coyote_tests_in_software(GROUP NAME...) runs those tests of pictures again with the software renderer.
function(coyote_tests_in_software group)
  foreach(name IN LISTS ARGN)
    add_test(NAME ${group}/${name}-software COMMAND test-${group}-${name})
    set_tests_properties(${group}/${name}-software PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT COYOTE_TEST_SOFTWARE=1)
  endforeach()
endfunction()
