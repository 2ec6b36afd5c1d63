// What a page's lean module leaves out of its download.
//
// Lean modules have a build of the engine to themselves, with CY_LEAN defined and optimised at link time,
// when `cy_left_out` is a known constant. So whatever is only reached behind CY_HAS, or after CY_NEED, is
// dropped. In every other build both macros cost nothing.
#ifndef COYOTE_BASE_LEAN_H
#define COYOTE_BASE_LEAN_H

#include <stdbool.h>

// Game.cmake reads the names that WITHOUT takes from here, and docs/web.md describes them.
typedef struct cy_parts {
    bool boxes;
    bool buffers;
    bool checks;
    bool crowds;
    bool images;
    bool parents;
    bool printf;
    bool recordings;
    bool solids;
    bool sweeps;
    bool tunes;
    bool tweens;
} cy_parts;

#ifdef CY_LEAN

extern const cy_parts cy_left_out;

// web/library.js has these two. The first stops the game, and names the part on its red screen. The second
// writes a line to the page's log, without the C library's streams.
_Noreturn void cy_lean_lack(const char* part);
void cy_lean_print(const char* prefix, const char* line);

#define CY_HAS_FLAGS false // nor the developer tools, nor anything else that only a flag can start
#define CY_HAS(part) (!cy_left_out.part)
#define CY_NEED(part) (CY_HAS(part) ? (void)0 : cy_lean_lack(#part))

#else

#define CY_HAS_FLAGS true
#define CY_HAS(part) (sizeof((cy_parts*)0)->part > 0) // true, and the name is checked
#define CY_NEED(part) ((void)CY_HAS(part))

#endif

#endif
