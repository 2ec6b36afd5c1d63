#include "app/input/devices.h"

#include <string.h>

#define DEAD_ZONE 0.15f
#define BUTTON_LEVEL 0.5f // of a stick or trigger that is bound to a button
#define POINTER_REACH 8e6f

// What is left of a push beyond the dead zone, stretched to reach 1 again.
static float past_dead_zone(float push) {
    return push > DEAD_ZONE ? cy_min((push - DEAD_ZONE) / (1 - DEAD_ZONE), 1) : 0;
}

// How far an axis is pushed toward the end that `code` names; below 0 if it is pushed the other way.
static float push_toward(const cy_pad* pad, cy_code code) {
    int end = code - CY_CODE_AXIS;
    return end % 2 ? pad->axes[end / 2] : -pad->axes[end / 2];
}

static bool is_stick(cy_code code) {
    return code >= CY_CODE_AXIS && code < CY_CODE_AXIS + 2 * CY_PAD_LEFT_TRIGGER;
}

float cy_pad_axis_level(const cy_pad* pad, cy_code code) {
    float push = push_toward(pad, code);
    if (!is_stick(code) || !(push > 0)) {
        return past_dead_zone(push);
    }
    int other_axis = (code - CY_CODE_AXIS) / 2 ^ 1;
    float length = cy_vec_length(cy_vec(push, pad->axes[other_axis]));
    // The corners of a square gate lie outside the circle, and are left as they are.
    return length >= 1 ? cy_min(push, 1) : length > DEAD_ZONE ? past_dead_zone(length) * (push / length) : 0;
}

static cy_source open_source(const cy_devices* devices, int player) {
    return cy_source_open(devices->controls,
                          &(cy_source_def){player < 0 ? 0 : player % devices->shared_by, .lasting = true});
}

void cy_devices_share(cy_devices* devices, int players) {
    cy_devices_release(devices);
    devices->shared_by = players;
    for (int player = 0; player < devices->keymap->game->players; player++) {
        cy_source_close(devices->controls, devices->keyboards[player]);
        devices->keyboards[player] = open_source(devices, player);
    }
    for (cy_pad* pad = devices->pads; pad < devices->pads + CY_MAX_PADS; pad++) {
        if (pad->source) {
            cy_source_close(devices->controls, pad->source);
            pad->source = open_source(devices, pad->player);
        }
    }
}

bool cy_devices_open(cy_devices* devices, const cy_keymap* keymap, cy_controls* controls) {
    *devices = (cy_devices){keymap, controls, .shared_by = CY_MAX_PLAYERS};
    for (int player = 0; player < keymap->game->players; player++) {
        devices->keyboards[player] = open_source(devices, player);
        if (!devices->keyboards[player]) {
            return false;
        }
    }
    return true;
}

// An action with one axis has a dead zone along that axis, so that a stick held down does not creep sideways.
static float pad_level(const cy_pad* pad, cy_code code, cy_action_kind kind) {
    float level = pad->levels[code - CY_CODE_PAD];
    return level > 0 && is_stick(code) && kind == CY_ACTION_AXIS ? past_dead_zone(push_toward(pad, code))
                                                                 : level;
}

// `pad` is NULL for the keyboard.
static float level_of(const cy_devices* devices, const cy_pad* pad, const cy_control* control) {
    cy_action_kind kind = devices->keymap->game->actions[control->action].kind;
    float level = 0;
    for (int slot = 0; slot < CY_BINDING_SLOTS; slot++) {
        cy_code code = control->slots[pad ? CY_DEVICE_PAD : CY_DEVICE_KEYS][slot];
        if (code) {
            level = cy_max(level, pad ? pad_level(pad, code, kind) : (float)devices->held[code]);
        }
    }
    return level;
}

static void update_source(cy_devices* devices, const cy_pad* pad, int player) {
    static const cy_vec2 ways[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    const cy_keymap* keymap = devices->keymap;
    cy_vec2 values[CY_MAX_ACTIONS] = {0};
    for (size_t i = 0; i < keymap->controls.count; i++) {
        const cy_control* control = &keymap->controls.items[i];
        if (control->player == player) {
            float level = level_of(devices, pad, control);
            level = control->direction ? level : (float)(level >= BUTTON_LEVEL);
            values[control->action] =
                cy_vec_add(values[control->action], cy_vec_scale(ways[control->direction], level));
        }
    }
    const cy_action* actions = keymap->game->actions;
    for (int i = 0; i < CY_MAX_ACTIONS && actions[i].name; i++) {
        if (actions[i].kind != CY_ACTION_POINTER) {
            cy_source_set(devices->controls, pad ? pad->source : devices->keyboards[player], actions[i].name,
                          values[i].x, values[i].y);
        }
    }
}

void cy_devices_set_key(cy_devices* devices, cy_code code, bool down) {
    bool* held = devices->held;
    held[code] = down;
    for (int i = 0; i < CY_EITHER_COUNT; i++) {
        int left = CY_KEY_LEFT_CONTROL + i;
        held[CY_CODE_EITHER + i] = held[left] || held[left + CY_EITHER_SIDES_APART];
    }
    for (int player = 0; player < devices->keymap->game->players; player++) {
        update_source(devices, NULL, player);
    }
}

void cy_devices_set_pad(cy_devices* devices, cy_pad* pad, cy_code code, float level) {
    if (pad->levels[code - CY_CODE_PAD] != level) {
        pad->levels[code - CY_CODE_PAD] = level;
        update_source(devices, pad, pad->player);
    }
}

void cy_devices_point(cy_devices* devices, cy_vec2 in_world, cy_vec2 in_view) {
    const cy_game* game = devices->keymap->game;
    for (int player = 0; player < game->players; player++) {
        for (int i = 0; i < CY_MAX_ACTIONS; i++) {
            cy_vec2 position = devices->keymap->view_pointers[player] >> i & 1 ? in_view : in_world;
            if (devices->keymap->pointers[player] >> i & 1 && fabsf(position.x) <= POINTER_REACH &&
                fabsf(position.y) <= POINTER_REACH) {
                cy_source_set(devices->controls, devices->keyboards[player], game->actions[i].name,
                              position.x, position.y);
            }
        }
    }
}

void cy_devices_release(cy_devices* devices) {
    memset(devices->held, 0, sizeof devices->held);
    for (int player = 0; player < devices->keymap->game->players; player++) {
        cy_source_release(devices->controls, devices->keyboards[player]);
    }
    for (cy_pad* pad = devices->pads; pad < devices->pads + CY_MAX_PADS; pad++) {
        memset(pad->levels, 0, sizeof pad->levels);
        cy_source_release(devices->controls, pad->source);
    }
}

cy_pad* cy_devices_find_pad(cy_devices* devices, int64_t id) {
    for (cy_pad* pad = devices->pads; pad < devices->pads + CY_MAX_PADS; pad++) {
        if (pad->source && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

int cy_devices_pad_count(const cy_devices* devices, int player) {
    int count = 0;
    for (int i = 0; i < CY_MAX_PADS; i++) {
        count += devices->pads[i].source && devices->pads[i].player == player;
    }
    return count;
}

cy_pad* cy_devices_plug(cy_devices* devices, int64_t id) {
    int player = 0;
    for (int other = 1; other < devices->keymap->game->players; other++) {
        player =
            cy_devices_pad_count(devices, other) < cy_devices_pad_count(devices, player) ? other : player;
    }
    player = devices->keymap->game->press_to_join ? -1 : player;
    for (cy_pad* pad = devices->pads; pad < devices->pads + CY_MAX_PADS; pad++) {
        if (!pad->source) {
            *pad = (cy_pad){open_source(devices, player), id, player};
            return pad->source ? pad : NULL;
        }
    }
    return NULL;
}

void cy_devices_seat(cy_devices* devices, cy_pad* pad, int player) {
    cy_source_close(devices->controls, pad->source);
    memset(pad->levels, 0, sizeof pad->levels);
    pad->player = player;
    pad->source = open_source(devices, player);
}

void cy_devices_unplug(cy_devices* devices, cy_pad* pad) {
    cy_source_close(devices->controls, pad->source);
    if (pad->player >= 0) {
        devices->last_used[pad->player] = CY_DEVICE_KEYS;
        devices->has_played[pad->player] = false;
    }
    *pad = (cy_pad){0};
}
