// A game whose every hook does something at random to the world, and checks what it finds there.
#ifndef COYOTE_TESTS_SIM_CHAOS_H
#define COYOTE_TESTS_SIM_CHAOS_H

#include "sim/journal.h"

CY_STRUCT(Imp, (cy_actor, self), (cy_buffer, hoard), (float, mood));
CY_STRUCT(Tail, (cy_actor, self));
CY_STRUCT(Census, (int, imps), (int, tails), (int, deeds), (int, depth), (cy_actor, known, 48));

extern const cy_game chaos_game;

// Fails the test unless the engine's counts, the hooks' own and every component's owner agree.
void check_chaos(const cy_world* world);

#endif
