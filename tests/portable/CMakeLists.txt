# A library, so that the notes of its buffers stay out of the test that has a later version of the game.
add_library(test-portable-first STATIC first.c)
target_link_libraries(test-portable-first PRIVATE coyote_test_support)
coyote_tests(portable SOURCES trip.c ../sim/chaos.c ../sim/journal.c LINK test-portable-first NEEDS coyote)
