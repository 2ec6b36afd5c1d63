// Walks a struct down to its plain values, for the inspector and the sliders.
#ifndef COYOTE_DEVTOOLS_FIELDS_H
#define COYOTE_DEVTOOLS_FIELDS_H

#include "sim/access.h"

// One plain value, or a string.
typedef struct cy_leaf {
    const char* name; // such as "hit.side" or "trail[2].x"; valid during the visit
    const cy_layout* layout;
    size_t offset; // in the struct that is walked
    size_t length; // of a string's array
} cy_leaf;

typedef struct cy_walk {
    void (*visit)(void* user, const cy_leaf* leaf);
    void* user;
    bool whole_vectors; // a cy_vec2 or cy_rect is one leaf
} cy_walk;

enum {
    CY_WALKED_ITEMS = 16 // of a longer array, the rest are left out
};

void cy_walk_fields(const cy_walk* walk, const cy_layout* layout);

// Whether it is a number of any size, a bool or an enum.
bool cy_is_number(const cy_layout* layout);

// These two are for such a value. Writing rounds it to a whole type, and keeps it within the type's range.
double cy_read_number(const cy_layout* layout, const void* value);
void cy_write_number(const cy_layout* layout, void* value, double amount);

#endif
