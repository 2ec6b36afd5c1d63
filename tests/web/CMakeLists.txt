# scripts/test-web runs the tests of this folder.
coyote_add_game(probe SOURCES probe/probe.c ASSETS probe/assets NO_INSTALL)
set_target_properties(probe PROPERTIES COYOTE_CONTROLS "Space fires & <C> crashes")
coyote_warnings(probe)

coyote_add_game(hoard SOURCES probe/hoard.c NO_INSTALL)
coyote_warnings(hoard)
