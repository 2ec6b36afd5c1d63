// Fingers on the on-screen controls, as a source of actions.
#include "ui/touch.h"

#include <string.h>

#define NEAR_MISS 16.0f   // points outside a control that still hit it
#define DEAD_ZONE 0.15f   // of a control's radius
#define STICK_TRAVEL 0.6f // of its radius, to full strength
#define DIAGONAL 0.4142f  // the tangent of a sixteenth of a turn: eight equal sectors

static cy_touch_kind kind_of(const cy_action* action) {
    if (action->kind == CY_ACTION_BUTTON) {
        return action->app_only ? CY_TOUCH_APP_BUTTON : CY_TOUCH_BUTTON;
    }
    if (strcmp(action->touch, "stick") == 0) {
        return CY_TOUCH_STICK;
    }
    return action->kind == CY_ACTION_AXIS ? CY_TOUCH_ROCKER : CY_TOUCH_PAD;
}

cy_touch* cy_touch_create(const cy_allocator* allocator, const cy_game* game, cy_controls* controls) {
    cy_touch* touch = cy_alloc(allocator, sizeof *touch);
    cy_source source = touch ? cy_source_open(controls, &(cy_source_def){.lasting = true}) : 0;
    if (!source) {
        cy_free(allocator, touch);
        return NULL;
    }
    *touch = (cy_touch){.allocator = allocator, .mixer = controls, .source = source};
    for (int i = 0; i < CY_MAX_ACTIONS && game->actions[i].name; i++) {
        const cy_action* action = &game->actions[i];
        if (action->touch && action->kind != CY_ACTION_POINTER) {
            touch->controls[touch->control_count++] =
                (cy_touch_control){.action = action->name,
                                   .text = action->touch,
                                   .kind = kind_of(action),
                                   .flat = action->kind == CY_ACTION_AXIS};
        }
    }
    return touch;
}

void cy_touch_destroy(cy_touch* touch) {
    if (touch) {
        cy_source_close(touch->mixer, touch->source);
        cy_free(touch->allocator, touch);
    }
}

static float full_strength(float along, float across) {
    return fabsf(along) < DIAGONAL * fabsf(across) ? 0 : along < 0 ? -1 : 1;
}

static cy_vec2 value_at(const cy_touch_control* control, cy_vec2 position) {
    if (control->kind < CY_TOUCH_ROCKER) {
        return cy_vec(1, 0);
    }
    cy_vec2 offset = cy_vec_scale(cy_vec_sub(position, cy_touch_centre(control)), 2 / control->rect.height);
    offset.y = control->flat ? 0 : offset.y;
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
    for (int i = 0; i < touch->control_count; i++) {
        cy_touch_control* control = &touch->controls[i];
        cy_vec2 value = {0, 0};
        for (int k = 0; k < touch->finger_count; k++) {
            value =
                touch->fingers[k].control == control ? value_at(control, touch->fingers[k].position) : value;
        }
        if (control->kind == CY_TOUCH_APP_BUTTON) {
            control->pressed |= value.x > control->value.x;
        } else if (value.x != control->value.x || value.y != control->value.y) {
            cy_source_set(touch->mixer, touch->source, control->action, value.x, value.y);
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
        if (outside <= reach) {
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
        taken = control && touch->active && touch->finger_count < CY_MAX_FINGERS;
        if (taken) {
            touch->fingers[touch->finger_count++] = (cy_finger){event->finger, control, event->position};
        }
    }
    apply_fingers(touch);
    return taken;
}

void cy_touch_draw(cy_touch* touch, const cy_ui_frame* frame, bool active) {
    touch->active = active;
    cy_touch_arrange(touch->controls, touch->control_count, frame->window);
    if (!active || !touch->shown) {
        let_go(touch);
        return;
    }
    cy_space space = cy_use_space(frame->canvas, CY_SPACE_WINDOW);
    for (int i = 0; i < touch->control_count; i++) {
        cy_touch_paint(frame->canvas, &touch->controls[i]);
    }
    cy_use_space(frame->canvas, space);
}

cy_rect cy_touch_view_area(const cy_touch* touch, cy_vec2 window, cy_vec2 view_size, float above,
                           float below) {
    float height = window.y;
    if (touch && touch->shown && window.y > window.x) {
        cy_touch_control controls[CY_MAX_ACTIONS];
        memcpy(controls, touch->controls, sizeof controls);
        height -= cy_min(cy_touch_arrange(controls, touch->control_count, window), window.y / 2);
    }
    if (above + below == 0) {
        return (cy_rect){0, 0, window.x, height};
    }
    float whole = above + view_size.y + below;
    float scale = cy_min(window.x / view_size.x, height / whole);
    return (cy_rect){0, (height - whole * scale) / 2 + above * scale, window.x, view_size.y * scale};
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

bool cy_touch_find(const cy_touch* touch, const char* action, cy_rect* rect) {
    for (int i = 0; i < touch->control_count && touch->shown; i++) {
        if (strcmp(touch->controls[i].action, action) == 0) {
            *rect = touch->controls[i].rect;
            return true;
        }
    }
    return false;
}
