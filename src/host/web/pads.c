// A browser has no events for a pad's buttons, so they are made by comparing each frame with the last.
#include "host/web/web.h"

enum {
    LEFT_TRIGGER_BUTTON = 6,
};

// Where the browser's standard mapping has each of our buttons.
static const uint8_t standard_buttons[CY_PAD_BUTTON_COUNT] = {
    [CY_PAD_A] = 0,
    [CY_PAD_B] = 1,
    [CY_PAD_X] = 2,
    [CY_PAD_Y] = 3,
    [CY_PAD_LEFT_SHOULDER] = 4,
    [CY_PAD_RIGHT_SHOULDER] = 5,
    [CY_PAD_BACK] = 8,
    [CY_PAD_START] = 9,
    [CY_PAD_LEFT_STICK] = 10,
    [CY_PAD_RIGHT_STICK] = 11,
    [CY_PAD_UP] = 12,
    [CY_PAD_DOWN] = 13,
    [CY_PAD_LEFT] = 14,
    [CY_PAD_RIGHT] = 15,
    [CY_PAD_GUIDE] = 16,
};

static cy_web_pad read_pad(int index, bool has_focus) {
    cy_page_pad state = {0};
    cy_web_pad pad = {.is_plugged = cy_page_read_pad(index, &state)};
    pad.family = (cy_pad_family)state.family;
    if (!has_focus) {
        return pad;
    }
    for (int button = 0; button < CY_PAD_BUTTON_COUNT; button++) {
        pad.buttons[button] = state.pressed[standard_buttons[button]] != 0;
    }
    for (int axis = 0; axis < CY_PAD_AXIS_COUNT; axis++) {
        int trigger = LEFT_TRIGGER_BUTTON + axis - CY_PAGE_AXES;
        pad.axes[axis] = axis < CY_PAGE_AXES ? state.axes[axis] : state.travel[trigger];
    }
    return pad;
}

static void post_changes(cy_web_window* self, int device, const cy_web_pad* was, const cy_web_pad* now) {
    if (now->is_plugged != was->is_plugged) {
        cy_web_post(
            self, &(cy_host_event){CY_HOST_PAD, (int)now->family, .down = now->is_plugged, .device = device});
    }
    for (int button = 0; now->is_plugged && button < CY_PAD_BUTTON_COUNT; button++) {
        if (now->buttons[button] != was->buttons[button]) {
            cy_web_post(self,
                        &(cy_host_event){CY_HOST_PAD_BUTTON, button, now->buttons[button], .device = device});
        }
    }
    for (int axis = 0; now->is_plugged && axis < CY_PAD_AXIS_COUNT; axis++) {
        if (now->axes[axis] != was->axes[axis]) {
            cy_web_post(self,
                        &(cy_host_event){CY_HOST_PAD_AXIS, axis, .value = now->axes[axis], .device = device});
        }
    }
}

void cy_web_sample_pads(cy_web_window* self) {
    cy_page_sample_pads();
    for (int device = 0; device < CY_WEB_PADS; device++) {
        cy_web_pad now = read_pad(device, self->has_focus);
        post_changes(self, device, &self->pads[device], &now);
        self->pads[device] = now;
    }
}
