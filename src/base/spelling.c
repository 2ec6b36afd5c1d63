#include "base/spelling.h"

#include <string.h>

enum {
    NAME_ROOM = 64
};

// Writes `name` with `length` bytes from `at` on replaced by `typed`, and says whether that has the id.
static bool gives_id(char* slip, cy_id id, const char* name, size_t at, size_t length, const char* typed) {
    memcpy(slip, name, at);
    size_t typed_length = strlen(typed);
    memcpy(slip + at, typed, typed_length + 1);
    memcpy(slip + at + typed_length, name + at + length, strlen(name + at + length) + 1);
    return cy_id_of(slip) == id;
}

// Tries each letter left out, swapped with the next, replaced or added.
static bool find_slip(char* slip, cy_id id, const char* name) {
    size_t length = strlen(name);
    for (size_t at = 0; at <= length && length + 1 < NAME_ROOM; at++) {
        if ((at < length && gives_id(slip, id, name, at, 1, "")) ||
            (at + 1 < length && gives_id(slip, id, name, at, 2, (char[]){name[at + 1], name[at], 0}))) {
            return true;
        }
        for (char typed[2] = " "; typed[0] <= '~'; typed[0]++) {
            if (gives_id(slip, id, name, at, 0, typed) ||
                (at < length && gives_id(slip, id, name, at, 1, typed))) {
                return true;
            }
        }
    }
    return false;
}

cy_result cy_fail_unknown(cy_error* error, cy_result code, const cy_unknown_name* unknown) {
    char slip[NAME_ROOM];
    for (size_t index = 0; index < unknown->known_count; index++) {
        const char* known = unknown->known[index];
        if (known && find_slip(slip, unknown->id, known)) {
            return cy_fail(error, code, "there is no %s \"%s\"; did you mean \"%s\"?", unknown->kind, slip,
                           known);
        }
    }
    if (unknown->name) {
        return cy_fail(error, code, "there is no %s \"%s\"; add it to %s", unknown->kind, unknown->name,
                       unknown->home);
    }
    return cy_fail(error, code, "there is no %s whose name has the id %lu; add it to %s", unknown->kind,
                   (unsigned long)unknown->id, unknown->home);
}
