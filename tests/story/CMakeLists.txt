coyote_tests(story NEEDS coyote)
