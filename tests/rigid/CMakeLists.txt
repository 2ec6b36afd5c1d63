coyote_tests(rigid SOURCES yard.c)
set_tests_properties(rigid/stacks PROPERTIES LABELS slow)
