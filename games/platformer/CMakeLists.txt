# The rules link the simulation alone, so they cannot come to depend on a window, a file or a clock.
coyote_find_files(rules_sources rules/*.c rules/autopilot/*.c)
add_library(platformer-rules STATIC ${rules_sources})
target_include_directories(platformer-rules PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(platformer-rules PUBLIC coyote::sim)
coyote_warnings(platformer-rules)

add_subdirectory(view)
if(COYOTE_TESTS)
  add_subdirectory(tests)
endif()
