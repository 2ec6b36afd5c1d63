coyote_tests(threads LABELS threads)
