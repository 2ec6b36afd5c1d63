// Shows the fields of an actor or a singleton.
#ifndef COYOTE_DEVTOOLS_INSPECTOR_H
#define COYOTE_DEVTOOLS_INSPECTOR_H

#include <coyote/actor.h>
#include <coyote/ui.h>

// All zeros shows nothing yet.
typedef struct cy_inspector {
    cy_actor actor;
    int page; // 0 for the actor, and then the singletons in order
} cy_inspector;

// Adds its widgets to the panel that is open.
void cy_describe_inspector(cy_inspector* inspector, cy_ui* ui, const cy_world* world);

#endif
