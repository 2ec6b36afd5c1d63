// Fingers on the on-screen controls, as a source of actions.
#include "ui/touch.h"

#include <string.h>

#define NEAR_MISS 16.0f   // points outside a control that still hit it
#define DEAD_ZONE 0.15f   // of a control's radius
#define STICK_TRAVEL 0.6f // of its radius, to full strength
#define DIAGONAL 0.4142f  // the tangent of a sixteenth of a turn: eight equal sectors

cy_touch* cy_touch_create(const cy_allocator* allocator, const cy_touch_control* controls, int count,
                          cy_controls* mixer) {
    cy_touch* touch = cy_alloc(allocator, sizeof *touch);
    if (!touch) {
        return NULL;
    }
    *touch =
        (cy_touch){.allocator = allocator, .mixer = mixer, .control_count = count, .listed_count = count};
    for (int i = 0; i < count; i++) {
        cy_source* source = &touch->sources[controls[i].player];
        touch->controls[i] = controls[i];
        *source =
            *source ? *source : cy_source_open(mixer, &(cy_source_def){controls[i].player, .lasting = true});
        if (!*source) {
            cy_touch_destroy(touch);
            return NULL;
        }
    }
    return touch;
}

void cy_touch_destroy(cy_touch* touch) {
    if (touch) {
        cy_source_close(touch->mixer, touch->sources[0]);
        cy_source_close(touch->mixer, touch->sources[1]);
        cy_free(touch->allocator, touch);
    }
}

static bool is_of_use(const cy_touch* touch, const cy_touch_control* control) {
    bool pauses = control->kind == CY_TOUCH_APP_BUTTON && strcmp(control->action, "pause") == 0;
    return touch->shown && (pauses ? touch->use.pause : touch->use.others);
}

static float full_strength(float along, float across) {
    return fabsf(along) < DIAGONAL * fabsf(across) ? 0 : along < 0 ? -1 : 1;
}

static cy_vec2 value_at(const cy_touch_control* control, cy_vec2 position) {
    if (control->kind < CY_TOUCH_ROCKER) {
        return cy_vec(1, 0);
    }
    cy_vec2 offset = cy_vec_scale(cy_vec_sub(position, cy_touch_centre(control)),
                                  2 / cy_min(control->rect.width, control->rect.height));
    offset = control->flat ? cy_vec(control->upright ? offset.y : offset.x, 0) : offset;
    float length = cy_vec_length(offset);
    if (!(length > DEAD_ZONE) || !isfinite(length)) {
        return cy_vec(0, 0);
    }
    if (control->kind != CY_TOUCH_STICK) {
        return cy_vec(full_strength(offset.x, offset.y), full_strength(offset.y, offset.x));
    }
    float strength = cy_min((length - DEAD_ZONE) / (STICK_TRAVEL - DEAD_ZONE), 1) / length;
    return cy_vec(cy_clamp(offset.x * strength, -1, 1), cy_clamp(offset.y * strength, -1, 1));
}

// Of several fingers on one control, the newest counts.
static void apply_fingers(cy_touch* touch) {
    for (int i = 0; i < touch->listed_count; i++) {
        cy_touch_control* control = &touch->controls[i];
        cy_vec2 value = {0, 0};
        for (int k = 0; k < touch->finger_count; k++) {
            value =
                touch->fingers[k].control == control ? value_at(control, touch->fingers[k].position) : value;
        }
        if (control->kind == CY_TOUCH_APP_BUTTON) {
            control->pressed |= value.x > control->value.x;
        } else if (value.x != control->value.x || value.y != control->value.y) {
            cy_source_set(touch->mixer, touch->sources[control->player], control->action, value.x, value.y);
        }
        control->value = value;
    }
}

static void let_go(cy_touch* touch) {
    touch->finger_count = 0;
    apply_fingers(touch);
}

void cy_touch_show(cy_touch* touch, bool shown) {
    touch->shown = shown;
    if (!shown) {
        let_go(touch);
    }
}

static cy_touch_control* control_near(cy_touch* touch, cy_vec2 point, float reach) {
    cy_touch_control* nearest = NULL;
    for (int i = 0; i < touch->control_count; i++) {
        cy_touch_control* control = &touch->controls[i];
        cy_vec2 offset = cy_vec_sub(point, cy_touch_centre(control));
        float outside =
            cy_max(fabsf(offset.x) - control->rect.width / 2, fabsf(offset.y) - control->rect.height / 2);
        if (outside <= reach && is_of_use(touch, control)) {
            reach = outside;
            nearest = control;
        }
    }
    return nearest;
}

static int find_finger(const cy_touch* touch, int64_t id) {
    for (int i = 0; i < touch->finger_count; i++) {
        if (touch->fingers[i].id == id) {
            return i;
        }
    }
    return -1;
}

// A thumb can roll from one button onto another. Otherwise it keeps its control wherever it strays.
static void move_finger(cy_touch* touch, cy_finger* finger, cy_vec2 position) {
    cy_touch_control* under = control_near(touch, position, 0);
    if (under && under->kind == CY_TOUCH_BUTTON && finger->control->kind == CY_TOUCH_BUTTON) {
        finger->control = under;
    }
    finger->position = position;
}

bool cy_touch_feed(cy_touch* touch, const cy_ui_event* event) {
    if (event->kind == CY_UI_CANCEL) {
        let_go(touch);
        return false;
    }
    if (!event->touch || event->kind < CY_UI_PRESS || event->kind > CY_UI_RELEASE) {
        return false;
    }
    int index = find_finger(touch, event->finger);
    if (index >= 0 && event->kind == CY_UI_MOVE) {
        move_finger(touch, &touch->fingers[index], event->position);
    } else if (index >= 0) {
        touch->finger_count--;
        memmove(&touch->fingers[index], &touch->fingers[index + 1],
                (size_t)(touch->finger_count - index) * sizeof(cy_finger));
    }
    bool taken = index >= 0;
    if (event->kind == CY_UI_PRESS) {
        cy_touch_control* control = control_near(touch, event->position, NEAR_MISS);
        touch->shown = true;
        taken = control && touch->finger_count < CY_MAX_FINGERS;
        if (taken) {
            touch->fingers[touch->finger_count++] = (cy_finger){event->finger, control, event->position};
        }
    }
    apply_fingers(touch);
    return taken;
}

bool cy_touch_is_shown(const cy_touch* touch) {
    return touch && touch->shown;
}

cy_rect cy_touch_place(cy_touch* touch, cy_rect room, cy_vec2 view_size, bool is_shared) {
    if (!cy_touch_is_shown(touch)) {
        return room;
    }
    int listed = touch->listed_count;
    touch->control_count = listed - (!is_shared && listed && touch->controls[listed - 1].player);
    return cy_touch_arrange(touch->controls, touch->control_count, room, view_size);
}

void cy_touch_draw(cy_touch* touch, const cy_ui_frame* frame, cy_touch_use use) {
    touch->use = use;
    if (!use.others) {
        let_go(touch);
    }
    cy_space space = cy_use_space(frame->canvas, CY_SPACE_WINDOW);
    for (int i = 0; i < touch->control_count; i++) {
        if (is_of_use(touch, &touch->controls[i])) {
            cy_touch_paint(frame, &touch->controls[i]);
        }
    }
    cy_use_space(frame->canvas, space);
}

const char* cy_touch_take_app_action(cy_touch* touch) {
    for (int i = 0; i < touch->control_count; i++) {
        if (touch->controls[i].pressed) {
            touch->controls[i].pressed = false;
            return touch->controls[i].action;
        }
    }
    return NULL;
}

const cy_touch_control* cy_touch_find(const cy_touch* touch, int player, const char* action) {
    for (int i = 0; cy_touch_is_shown(touch) && i < touch->control_count; i++) {
        if (touch->controls[i].player == player && strcmp(touch->controls[i].action, action) == 0) {
            return &touch->controls[i];
        }
    }
    return NULL;
}

void cy_touch_report(const cy_touch* touch, cy_json_writer* json) {
    for (int i = 0; i < touch->control_count; i++) {
        if (is_of_use(touch, &touch->controls[i])) {
            cy_report_place(json, NULL, touch->controls[i].action, touch->controls[i].rect);
        }
    }
}
