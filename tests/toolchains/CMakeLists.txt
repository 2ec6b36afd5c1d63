foreach(name vorbis_source clang_cl msvc emscripten removed_keywords)
  add_test(NAME toolchains/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-configuring ${name})
  set_tests_properties(toolchains/${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS slow)
endforeach()

add_executable(test-skipping skipping.c)
target_link_libraries(test-skipping PRIVATE coyote_test_support)
set_target_properties(test-skipping PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_test(NAME toolchains/skipping
  COMMAND sh -c "\"$0\"; skipped=$?; \"$0\" fail; test $skipped,$? = 77,1" $<TARGET_FILE:test-skipping>)

if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
  add_test(NAME toolchains/arithmetic COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-arithmetic $<TARGET_FILE:coyote::sim>)
  set_tests_properties(toolchains/arithmetic PROPERTIES SKIP_RETURN_CODE 77)
endif()
