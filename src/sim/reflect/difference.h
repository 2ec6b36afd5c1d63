// Naming each difference between two values, as "actor 7: Slime.trail[2].x is 4, not 3".
#ifndef COYOTE_SIM_REFLECT_DIFFERENCE_H
#define COYOTE_SIM_REFLECT_DIFFERENCE_H

#include "sim/reflect/value.h"

typedef struct cy_comparison {
    const cy_world *expected, *actual;
    bool (*tell)(void* user, const char* line);
    void* user;
    cy_json_writer text; // names what is being compared
    bool has_found, has_stopped;
} cy_comparison;

// Names what is compared next.
void cy_compare_about(cy_comparison* worlds, const char* format, ...) CY_PRINTF_(2, 3);

// Tells of a difference: that name, and then these words.
void cy_compare_tell(cy_comparison* worlds, const char* format, ...) CY_PRINTF_(2, 3);

void cy_compare_values(cy_comparison* worlds, const cy_layout* layout, const void* expected,
                       const void* actual);

#endif
