coyote_find_files(rules rules/*.c)
add_library(mossy-hollow-rules STATIC ${rules})
target_include_directories(mossy-hollow-rules PUBLIC .)
target_link_libraries(mossy-hollow-rules PUBLIC coyote::sim)
coyote_warnings(mossy-hollow-rules)

coyote_find_files(view view/*.c)
coyote_add_game(mossy-hollow SOURCES ${view} ASSETS assets LINK mossy-hollow-rules)
coyote_warnings(mossy-hollow)

if(COYOTE_TESTS)
  coyote_tests(hollow FOLDER tests LINK mossy-hollow-rules NEEDS mossy-hollow coyote)
  set_tests_properties(hollow/program PROPERTIES LABELS slow)
endif()
