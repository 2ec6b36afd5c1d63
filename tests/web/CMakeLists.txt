# scripts/test-web runs the tests of this folder.
coyote_add_game(probe SOURCES probe/probe.c ASSETS probe/assets NO_INSTALL)
set_target_properties(probe PROPERTIES COYOTE_CONTROLS "Space fires & <C> crashes")
coyote_warnings(probe)

if(EMSCRIPTEN)
  coyote_add_game(bare SOURCES probe/bare.c ASSETS probe/assets NO_INSTALL LEAN probe/bare.c
    WITHOUT boxes buffers checks crowds images parents printf recordings solids sweeps tunes tweens)
  coyote_warnings(bare)
  target_link_options(bare PRIVATE -O1) # only the lean module's size matters
endif()
