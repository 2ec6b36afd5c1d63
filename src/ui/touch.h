// The on-screen controls' state. Lengths are window points.
#ifndef COYOTE_UI_TOUCH_H
#define COYOTE_UI_TOUCH_H

#include "ui/menus.h"

typedef struct cy_finger {
    int64_t id;
    cy_touch_control* control;
    cy_vec2 position;
} cy_finger;

enum {
    CY_MAX_FINGERS = 10
};

struct cy_touch {
    const cy_allocator* allocator;
    cy_controls* mixer;
    cy_source sources[2]; // by player
    cy_touch_control controls[CY_MAX_TOUCH_CONTROLS];
    int control_count; // of those in use: online, the second player has none
    int listed_count;
    cy_finger fingers[CY_MAX_FINGERS]; // oldest first
    int finger_count;
    bool shown;
    cy_touch_use use;
};

// Sets the controls' rectangles within `room`, and gives the part of it in which to centre the view.
cy_rect cy_touch_arrange(cy_touch_control* controls, int count, cy_rect room, cy_vec2 view_size);

void cy_touch_paint(const cy_ui_frame* frame, const cy_touch_control* control);

static inline cy_vec2 cy_touch_centre(const cy_touch_control* control) {
    return cy_vec(control->rect.x + control->rect.width / 2, control->rect.y + control->rect.height / 2);
}

#endif
