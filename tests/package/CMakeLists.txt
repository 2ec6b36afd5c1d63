# The template of `coyote new` is a game as it stands, with its blanks for a name.
set(template ${PROJECT_SOURCE_DIR}/tools/coyote/template)
coyote_add_game(new-game SOURCES ${template}/main.c ${template}/rules.c ASSETS ${template}/assets NO_INSTALL)
coyote_warnings(new-game)

add_executable(new-game-test ${template}/tests/test_rules.c ${template}/rules.c)
target_link_libraries(new-game-test PRIVATE coyote::sim)
coyote_warnings(new-game-test)
add_test(NAME package/rules-alone COMMAND new-game-test ${template}/assets)

coyote_tests(package NEEDS coyote new-game)

if(TARGET coyote-shared AND NOT APPLE)
  add_test(NAME package/symbols COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-symbols ${PROJECT_BINARY_DIR})
endif()
