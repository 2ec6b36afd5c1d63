// Snapshots of a run's past. Any step is reached by restoring the one before it and playing the recording on.
//
// When they outgrow the budget, the one that is missed least goes, so the whole run stays within reach and
// only takes longer to get to.
#ifndef COYOTE_RUN_HISTORY_H
#define COYOTE_RUN_HISTORY_H

#include "sim/access.h"

// The tools' budget. With the recording beside it, rewinding stays within 32 MB.
#define CY_HISTORY_BYTES ((size_t)24 * 1024 * 1024)

typedef struct cy_keyframe {
    int64_t step;
    cy_snapshot* snapshot;
} cy_keyframe;

// Set the first three, and leave the rest zero.
typedef struct cy_history {
    const cy_allocator* allocator;
    size_t budget; // in bytes
    bool even;     // all of the run matters alike; otherwise the nearest minute matters most
    CY_ARRAY(cy_keyframe) keyframes; // by step
    size_t bytes;
    cy_snapshot* spare; // the last to go, whose memory the next one reuses
    bool too_large;     // the world was, when it was last tried
} cy_history;

// Call it after every step. It keeps the world twice a second, if it has not got that step and has room.
void cy_history_note(cy_history* history, const cy_world* world);

// The latest at or before a step, or NULL. Valid until the history changes.
const cy_keyframe* cy_history_before(const cy_history* history, int64_t step);

// Forgets those after a step; for a negative one, all.
void cy_history_cut(cy_history* history, int64_t step);

void cy_history_free(cy_history* history);

#endif
