// The box that shows a talk of <coyote/dialogue.h>: portrait, name, the line as it is revealed, and the
// choices.
#ifndef COYOTE_DIALOGUE_BOX_H
#define COYOTE_DIALOGUE_BOX_H

#include <coyote/dialogue.h>
#include <coyote/draw.h>
#include <coyote/text.h>

CY_BEGIN_API

typedef struct cy_dialogue_box {
    cy_rect area; // in the view's units, at whose bottom the box stands; the whole view by default
    bool at_top;
    const cy_font* font;
    float text_size; // a bitmap font's own by default, and else a twentieth of the view's height
    cy_color text, accent, panel;
    cy_frame frame; // a nine-slice picture in place of the plain panel
    // A sheet with a clip or frame for each portrait. A clip plays while the line is revealed, and then shows
    // its first frame.
    const char* portraits;
    int z;
} cy_dialogue_box;

// Draws an actor's talk in the player's language, in a box as tall as it needs. It draws nothing if there is
// none. `given` may be NULL.
void cy_draw_dialogue(cy_canvas* canvas, const cy_world* world, cy_actor actor, const cy_dialogue_box* given);

CY_END_API

#endif
