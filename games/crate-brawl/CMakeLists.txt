coyote_find_files(rules rules/*.c)
add_library(crate-brawl-rules STATIC ${rules})
target_include_directories(crate-brawl-rules PUBLIC .)
target_link_libraries(crate-brawl-rules PUBLIC coyote::sim)
coyote_warnings(crate-brawl-rules)

coyote_find_files(view view/*.c)
coyote_add_game(crate-brawl SOURCES ${view} ASSETS assets LINK crate-brawl-rules)
coyote_warnings(crate-brawl)

if(COYOTE_TESTS)
  coyote_tests(brawl FOLDER tests LINK crate-brawl-rules NEEDS crate-brawl coyote)
  set_tests_properties(brawl/program PROPERTIES LABELS slow)
endif()
