// A record of which hooks ran, in order, and worlds to run them in.
#ifndef COYOTE_TESTS_SIM_JOURNAL_H
#define COYOTE_TESTS_SIM_JOURNAL_H

#include <coyote/sim.h>

#include "support/check.h"

// Hooks in tests use few of their arguments.
#define UNUSED __attribute__((unused))
#define HOOK(name, ...) \
    static void name(cy_world* world UNUSED, cy_actor self UNUSED, void* data UNUSED __VA_ARGS__)
#define CONTACT_HOOK(name) HOOK(name, , const cy_contact* contact)
#define TIMER_HOOK(name) HOOK(name, , int tag)
#define EVENT_HOOK(name) HOOK(name, , const cy_event* event)
#define PLAIN_HOOK(name) HOOK(name, )

void note(const char* format, ...) CY_PRINTF_(1, 2);

// What was noted since the last call, with spaces between.
const char* take_notes(void);

#define assert_notes(expected) assert_string_equal(take_notes(), expected)

// With a silent log and an empty journal.
cy_world* world_of(const cy_game* game);

void run_steps(cy_world* world, int steps);

static inline int id_of(cy_actor actor) {
    return (int)cy_actor_id(actor);
}

#endif
