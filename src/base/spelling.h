// The message for an id that names nothing.
//
// A game that calls cy_id_of itself gives the engine only a hash. A misspelling is nearly always one slip
// away from a defined name, so trying each such slip finds the text again.
#ifndef COYOTE_BASE_SPELLING_H
#define COYOTE_BASE_SPELLING_H

#include <coyote/base.h>

typedef struct cy_unknown_name {
    const char* kind; // such as "sound"
    cy_id id;
    const char* name;         // NULL if only the id is known
    const char* const* known; // the names of that kind that are defined; any may be NULL
    size_t known_count;
    const char* home; // where such names are defined, such as "the app's `shaders`"
} cy_unknown_name;

// Fails with, for example: there is no sound "lazer"; did you mean "laser"?
cy_result cy_fail_unknown(cy_error* error, cy_result code, const cy_unknown_name* unknown);

#endif
