// Worlds on their way through bytes.
#ifndef COYOTE_TESTS_PORTABLE_TRIP_H
#define COYOTE_TESTS_PORTABLE_TRIP_H

#include "sim/journal.h"

// The caller frees them.
cy_bytes bytes_of(const cy_world* world);

// Fails the test unless they load.
cy_world* world_from(const cy_game* game, cy_bytes bytes);

// Saves and loads.
cy_world* carried(const cy_world* world, const cy_game* game);

void assert_alike(const cy_world* expected, const cy_world* actual);

// The first version of a dungeon game, in mid-play. test_migration.c has later ones.
extern const cy_game first_game;
cy_world* first_world(void);

// That world, as it was saved in version 1 of the format.
cy_world* stored_first_world(const cy_game* game);

#endif
