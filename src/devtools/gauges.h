// What a frame costs and what the game holds, for the overlay.
#ifndef COYOTE_DEVTOOLS_GAUGES_H
#define COYOTE_DEVTOOLS_GAUGES_H

#include "devtools/travel.h"

enum {
    CY_GAUGED_FRAMES = 120
};

// All zeros is the start.
typedef struct cy_gauges {
    cy_timing frames[CY_GAUGED_FRAMES]; // a ring
    size_t count;                       // of all that were ever noted
} cy_gauges;

void cy_gauges_note(cy_gauges* gauges, cy_timing timing);

// Adds its widgets to the panel that is open.
void cy_describe_gauges(const cy_gauges* gauges, cy_ui* ui, const cy_travel* travel);

#endif
