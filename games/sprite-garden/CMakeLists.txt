coyote_find_files(rules rules/*.c)
add_library(sprite-garden-rules STATIC ${rules})
target_include_directories(sprite-garden-rules PUBLIC .)
target_link_libraries(sprite-garden-rules PUBLIC coyote::sim)
coyote_warnings(sprite-garden-rules)

coyote_find_files(view view/*.c)
coyote_add_game(sprite-garden SOURCES ${view} ASSETS assets LINK sprite-garden-rules)
coyote_warnings(sprite-garden)

if(COYOTE_TESTS)
  coyote_tests(garden FOLDER tests SOURCES tests/visit.c view/atlases.c
    LINK sprite-garden-rules NEEDS sprite-garden)
  coyote_tests(garden-window FOLDER tests/window NEEDS sprite-garden LABELS window)
endif()
