// Actions as the world holds and reads them.
#include <string.h>

#include "sim/world/parts.h"

enum {
    MAX_POINTER = 8000000
};

static const char* const kind_names[] = {"a button", "an axis", "a 2D axis", "a pointer"};

// The range of each part of a value, by kind.
static const struct {
    cy_action_value low, high;
} ranges[] = {
    [CY_ACTION_BUTTON] = {{0, 0}, {1, 1}},
    [CY_ACTION_AXIS] = {{-CY_INPUT_UNIT, 0}, {CY_INPUT_UNIT, 0}},
    [CY_ACTION_AXIS2] = {{-CY_INPUT_UNIT, -CY_INPUT_UNIT}, {CY_INPUT_UNIT, CY_INPUT_UNIT}},
    [CY_ACTION_POINTER] = {{-MAX_POINTER * CY_INPUT_UNIT, -MAX_POINTER* CY_INPUT_UNIT},
                           {MAX_POINTER * CY_INPUT_UNIT, MAX_POINTER* CY_INPUT_UNIT}},
};

int cy_action_count(const cy_world* world) {
    return world->action_count;
}

int cy_action_index(const cy_world* world, const char* name) {
    for (int i = 0; name && i < world->action_count; i++) {
        const char* known = world->game.actions[i].name;
        if (known == name || (known[0] == name[0] && strcmp(known, name) == 0)) {
            return i;
        }
    }
    return -1;
}

cy_result cy_input_check(const cy_world* world, const cy_input* input) {
    for (int player = 0; input && player < world->game.players; player++) {
        for (int i = 0; i < world->action_count; i++) {
            cy_action_value value = input->values[player][i];
            cy_action_kind kind = world->game.actions[i].kind;
            if (value.x < ranges[kind].low.x || value.x > ranges[kind].high.x ||
                value.y < ranges[kind].low.y || value.y > ranges[kind].high.y) {
                return cy_refuse(world, CY_INVALID_ARGUMENT, "player %d's \"%s\" is out of range for %s",
                                 player, world->game.actions[i].name, kind_names[kind]);
            }
        }
    }
    return CY_OK;
}

void cy_input_latch(cy_world* world, const cy_input* input) {
    for (int player = 0; player < world->game.players; player++) {
        uint32_t pressed = 0;
        uint32_t released = 0;
        for (int i = 0; i < world->action_count; i++) {
            const cy_action* action = &world->game.actions[i];
            cy_action_value* held = &world->fixed.input.values[player][i];
            cy_action_value value =
                input && !action->app_only ? input->values[player][i] : (cy_action_value){0};
            if (action->kind == CY_ACTION_BUTTON) {
                pressed |= (uint32_t)(value.y || value.x > held->x) << i;
                released |= (uint32_t)(value.y || value.x < held->x) << i;
            }
            *held = value;
        }
        world->fixed.core.pressed[player] = pressed;
        world->fixed.core.released[player] = released;
    }
}

const cy_input* cy_world_input(const cy_world* world) {
    return &world->fixed.input;
}

static int32_t within(int64_t value, int32_t low, int32_t high) {
    return value < low ? low : value > high ? high : (int32_t)value;
}

cy_action_value cy_action_value_within(cy_action_kind kind, int64_t x, int64_t y) {
    return (cy_action_value){within(x, ranges[kind].low.x, ranges[kind].high.x),
                             within(y, ranges[kind].low.y, ranges[kind].high.y)};
}

int cy_require_action(const cy_world* world, const char* action) {
    int index = cy_action_index(world, action);
    if (index < 0) {
        cy_mistake(world, CY_NOT_FOUND, "the game has no action \"%s\"; add it to `actions` in the cy_game",
                   action ? action : "");
    }
    return index;
}

cy_result cy_check_player(const cy_world* world, int player) {
    if (player >= 0 && player < world->game.players) {
        return CY_OK;
    }
    return cy_mistake(world, CY_INVALID_ARGUMENT,
                      "there is no player %d; they count from 0, and `players` in the cy_game is %d", player,
                      world->game.players);
}

// The action's index, or -1 after a refusal.
static int find_readable(const cy_world* world, int player, const char* action, cy_action_kind kind) {
    int index = cy_require_action(world, action);
    if (index < 0 || cy_check_player(world, player)) {
        return -1;
    }
    if (world->game.actions[index].kind != kind) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "\"%s\" is %s, and was read as %s", action,
                   kind_names[world->game.actions[index].kind], kind_names[kind]);
        return -1;
    }
    return index;
}

bool cy_held(const cy_world* world, int player, const char* action) {
    int index = find_readable(world, player, action, CY_ACTION_BUTTON);
    return index >= 0 && world->fixed.input.values[player][index].x;
}

bool cy_pressed(const cy_world* world, int player, const char* action) {
    int index = find_readable(world, player, action, CY_ACTION_BUTTON);
    return index >= 0 && world->fixed.core.pressed[player] >> index & 1;
}

bool cy_released(const cy_world* world, int player, const char* action) {
    int index = find_readable(world, player, action, CY_ACTION_BUTTON);
    return index >= 0 && world->fixed.core.released[player] >> index & 1;
}

static cy_vec2 vector_at(const cy_world* world, int player, int index) {
    cy_action_value value = world->fixed.input.values[player][index];
    return cy_vec((float)value.x / CY_INPUT_UNIT, (float)value.y / CY_INPUT_UNIT);
}

cy_vec2 cy_axis_at(const cy_world* world, int player, int index) {
    cy_vec2 axis = vector_at(world, player, index);
    return cy_vec_dot(axis, axis) > 1 ? cy_vec_normalize(axis) : axis;
}

float cy_axis(const cy_world* world, int player, const char* action) {
    int index = find_readable(world, player, action, CY_ACTION_AXIS);
    return index < 0 ? 0 : vector_at(world, player, index).x;
}

cy_vec2 cy_axis2(const cy_world* world, int player, const char* action) {
    int index = find_readable(world, player, action, CY_ACTION_AXIS2);
    return index < 0 ? cy_vec(0, 0) : cy_axis_at(world, player, index);
}

cy_vec2 cy_pointer(const cy_world* world, int player, const char* action) {
    int index = find_readable(world, player, action, CY_ACTION_POINTER);
    return index < 0 ? cy_vec(0, 0) : vector_at(world, player, index);
}

static int32_t quantise(float value) {
    return (int32_t)((double)value * CY_INPUT_UNIT + (value < 0 ? -0.5 : 0.5));
}

cy_result cy_action_value_of(const cy_world* world, const char* action, float x, float y, int* index,
                             cy_action_value* value) {
    static const char* const wanted[] = {"0 or 1", "one value from -1 to 1", "two values from -1 to 1",
                                         "two values within 8,000,000 of 0"};
    *index = cy_require_action(world, action);
    if (*index < 0) {
        return CY_NOT_FOUND;
    }
    cy_action_kind kind = world->game.actions[*index].kind;
    bool is_button = kind == CY_ACTION_BUTTON;
    bool fits = is_button ? (x == 0 || x == 1) && y == 0
                          : fabsf(x) * CY_INPUT_UNIT <= (float)ranges[kind].high.x &&
                                fabsf(y) * CY_INPUT_UNIT <= (float)ranges[kind].high.y;
    if (!fits) {
        return cy_refuse(world, CY_INVALID_ARGUMENT, "\"%s\" is %s, which takes %s", action, kind_names[kind],
                         wanted[kind]);
    }
    *value = is_button ? (cy_action_value){x != 0, 0} : (cy_action_value){quantise(x), quantise(y)};
    return CY_OK;
}

cy_result cy_input_set(cy_input* input, const cy_world* world, int player, const char* action, float x,
                       float y) {
    int index = 0;
    cy_action_value value = {0};
    cy_result result = cy_check_player(world, player);
    result = result ? result : cy_action_value_of(world, action, x, y, &index, &value);
    if (!result) {
        input->values[player][index] = value;
    }
    return result;
}
