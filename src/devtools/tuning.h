// Sliders for the singletons that are marked `tunable`. An edit is posted as a command, so it is recorded.
#ifndef COYOTE_DEVTOOLS_TUNING_H
#define COYOTE_DEVTOOLS_TUNING_H

#include "app/control.h"
#include "devtools/arc.h"

typedef struct cy_tunable {
    const cy_type* type;
    uint8_t* original; // as the game started it
    uint8_t* value;    // what the sliders show
    bool edited;       // at any time in this run
    bool unsent;       // the world has yet to be given `value`
} cy_tunable;

typedef struct cy_tuning {
    cy_app* app;
    CY_ARRAY(cy_tunable) tunables;
    int page;
    cy_take_off take_off;
} cy_tuning;

// Finds the world's tunables, given the first member. Free it either way. False if there is no memory.
bool cy_tuning_start(cy_tuning* tuning, const cy_world* world);
void cy_tuning_free(cy_tuning* tuning);

// Posts what has been edited. Call it before live steps.
void cy_tuning_send(cy_tuning* tuning, cy_world* world);

// The world went back in time. Edits stay, so that the same jump can be tried again with them.
void cy_tuning_rewound(cy_tuning* tuning);

// Adds the sliders to the panel that is open. They only show the values unless `editable`.
void cy_describe_tuning(cy_tuning* tuning, cy_ui* ui, const cy_world* world, bool editable);

void cy_draw_tuning(cy_tuning* tuning, cy_canvas* canvas, const cy_world* world, float fraction);

// Stores the fields that differ from the game's own, and logs them as C.
cy_result cy_tuning_keep(const cy_tuning* tuning, cy_error* error);

// Edits the values to those that were kept, if any were, and tells the user. A damaged file is set aside.
void cy_tuning_load(cy_tuning* tuning);

#endif
