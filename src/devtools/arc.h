// Shows what a cy_runner_tuning does: the jumps that a runner would make from where it last stood.
#ifndef COYOTE_DEVTOOLS_ARC_H
#define COYOTE_DEVTOOLS_ARC_H

#include <coyote/draw.h>
#include <coyote/runner.h>
#include <coyote/ui.h>

// Where the arcs begin. They stay there during a jump, so that it can be compared with them.
typedef struct cy_take_off {
    cy_vec2 feet;
    int facing; // 0 until a runner has stood somewhere
} cy_take_off;

void cy_draw_arcs(cy_canvas* canvas, const cy_world* world, float fraction, const cy_runner_tuning* tuning,
                  cy_take_off* take_off);

// Adds each arc's height, distance and time to the panel that is open, in the arc's colour.
void cy_describe_arcs(cy_ui* ui, const cy_world* world, const cy_runner_tuning* tuning);

#endif
