# These build a game with `coyote dev`, against this build's own package.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND COYOTE_INSTALL AND COYOTE_SDL)
  coyote_tests(dev NEEDS coyote coyote-sim coyote-shared LABELS slow window)
endif()
