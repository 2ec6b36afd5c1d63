// An input script: lines of `STEP ACTION VALUE [VALUE]`, where ACTION may end in `@PLAYER`.
#ifndef COYOTE_FORMATS_REPLAY_SCRIPT_H
#define COYOTE_FORMATS_REPLAY_SCRIPT_H

#include <coyote/game.h>

#include "base/array.h"

typedef struct cy_script_line {
    int64_t step; // it applies once this many have run
    int line;
    int player;
    const char* action; // the game's own text
    float x, y;
} cy_script_line;

typedef CY_ARRAY(cy_script_line) cy_script;

// Adds the lines to an empty script, by step and then as written. The caller frees it either way. `game` has
// its defaults filled in. CY_INPUT_INVALID or CY_SYNTAX name line and column.
cy_result cy_script_read(const cy_allocator* allocator, const cy_game* game, const char* file,
                         const void* bytes, size_t size, cy_script* script, cy_error* error);

#endif
