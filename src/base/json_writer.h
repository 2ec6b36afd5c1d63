// The engine's side of the JSON writer. Start from `{.out = {.allocator = allocator}}`, write one value
// with the calls of <coyote/json.h>, check `out.failed`, and free `out`.
#ifndef COYOTE_BASE_JSON_WRITER_H
#define COYOTE_BASE_JSON_WRITER_H

#include <coyote/json.h>

#include "base/array.h"

struct cy_json_writer {
    cy_string out;
    int broken_depth; // containers this shallow put each member on its own line; 0 writes one line
    int depth;
    bool has_member;
    char closers[CY_MAX_NESTING];
};

void cy_write_double(cy_json_writer* json, const char* key, double value);

// A hash, as a string of 16 hexadecimal digits.
void cy_write_hash(cy_json_writer* json, const char* key, uint64_t hash);

// A value that is JSON already.
void cy_write_raw(cy_json_writer* json, const char* key, const char* text, size_t length);

// Starts again, keeping the memory.
void cy_json_writer_reset(cy_json_writer* json);

#endif
