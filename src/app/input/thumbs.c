// Which touch controls a game gets: those that it asks for, and one for each other action that a finger could
// not reach.
#include <string.h>

#include "app/input/keymap.h"

typedef struct reach {
    bool is_bound, is_tapped, is_upright;
} reach;

static reach reach_of(const cy_keymap* keymap, int player, int action) {
    static const cy_code ups[] = {CY_KEY_UP,
                                  CY_KEY_W,
                                  CY_KEY_A + 'I' - 'A',
                                  CY_CODE_PAD + CY_PAD_UP,
                                  CY_CODE_AXIS + 2 * CY_PAD_LEFT_Y,
                                  CY_CODE_AXIS + 2 * CY_PAD_RIGHT_Y,
                                  CY_CODE_WHEEL};
    reach found = {0};
    for (size_t i = 0; i < keymap->controls.count; i++) {
        const cy_control* control = &keymap->controls.items[i];
        if (control->player != player || control->action != action) {
            continue;
        }
        cy_code key = control->defaults[CY_DEVICE_KEYS][0],
                first = key ? key : control->defaults[CY_DEVICE_PAD][0];
        found.is_bound |= first != 0;
        found.is_tapped |= !control->direction && cy_control_hears(control, CY_CODE_MOUSE + CY_MOUSE_LEFT);
        for (size_t k = 0; k < CY_COUNT(ups); k++) {
            found.is_upright |= control->direction == CY_DIRECTION_LEFT && first == ups[k];
        }
    }
    return found;
}

static cy_touch_kind kind_of(const cy_action* action) {
    if (action->kind == CY_ACTION_BUTTON) {
        return action->app_only ? CY_TOUCH_APP_BUTTON : CY_TOUCH_BUTTON;
    }
    if (action->touch ? strcmp(action->touch, "stick") == 0 : action->kind == CY_ACTION_AXIS2) {
        return CY_TOUCH_STICK;
    }
    return action->kind == CY_ACTION_AXIS ? CY_TOUCH_ROCKER : CY_TOUCH_PAD;
}

int cy_keymap_thumbs(const cy_keymap* keymap, cy_touch_control* controls) {
    static const cy_touch_control pause = {"pause", "⏸", CY_TOUCH_APP_BUTTON};
    const cy_game* game = keymap->game;
    int count = 0, for_thumbs = 0, steering = 0;
    bool has_pause = false;
    cy_touch_control second = {0};
    for (int i = 0; i < CY_MAX_ACTIONS && game->actions[i].name; i++) {
        const cy_action* action = &game->actions[i];
        reach keys = reach_of(keymap, 0, i);
        bool is_pause = strcmp(action->name, pause.action) == 0;
        has_pause |= is_pause && (action->touch || keys.is_bound);
        if (action->kind == CY_ACTION_POINTER ||
            (action->touch ? !action->touch[0] : !keys.is_bound || keys.is_tapped)) {
            continue;
        }
        const char* text = is_pause ? pause.text : action->label ? action->label : action->name;
        controls[count] = (cy_touch_control){action->name, action->touch ? action->touch : text,
                                             kind_of(action), action->kind == CY_ACTION_AXIS,
                                             action->kind == CY_ACTION_AXIS && keys.is_upright};
        if (controls[count].kind >= CY_TOUCH_ROCKER) {
            second = controls[count];
            steering = i;
        }
        for_thumbs += controls[count++].kind != CY_TOUCH_APP_BUTTON;
    }
    if (!has_pause) {
        controls[count++] = pause;
    }
    // Where one thumb is all that a player needs, two can share the screen.
    if (for_thumbs == 1 && second.action && game->players > 1 && reach_of(keymap, 1, steering).is_bound) {
        second.player = 1;
        controls[count++] = second;
    }
    return count;
}
