// The on-screen controls' state. Lengths are window points.
#ifndef COYOTE_UI_TOUCH_H
#define COYOTE_UI_TOUCH_H

#include "ui/menus.h"

typedef enum cy_touch_kind {
    CY_TOUCH_BUTTON,
    CY_TOUCH_APP_BUTTON, // in the top corner, away from the thumbs
    CY_TOUCH_ROCKER,     // left and right, for a one-dimensional axis
    CY_TOUCH_PAD,        // eight directions, at full strength
    CY_TOUCH_STICK,
} cy_touch_kind;

typedef struct cy_touch_control {
    const char* action;
    const char* text;
    cy_touch_kind kind;
    bool flat; // its axis has one dimension
    cy_rect rect;
    cy_vec2 value;
    bool pressed; // an app button, since it was last taken
} cy_touch_control;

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
    cy_source source;
    cy_touch_control controls[CY_MAX_ACTIONS];
    int control_count;
    cy_finger fingers[CY_MAX_FINGERS]; // oldest first
    int finger_count;
    bool shown, active;
};

// Sets the controls' rectangles, and gives the height that those at the bottom take.
float cy_touch_arrange(cy_touch_control* controls, int count, cy_vec2 window);

void cy_touch_paint(cy_canvas* canvas, const cy_touch_control* control);

static inline cy_vec2 cy_touch_centre(const cy_touch_control* control) {
    return cy_vec(control->rect.x + control->rect.width / 2, control->rect.y + control->rect.height / 2);
}

#endif
