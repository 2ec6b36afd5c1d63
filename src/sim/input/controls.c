// Mixes sources of actions into each step's input.
#include <stdlib.h>
#include <string.h>

#include "sim/world/parts.h"

typedef struct source_state {
    cy_source handle;
    cy_source_def def;
    bool closed;
    cy_action_value values[CY_MAX_ACTIONS];
    cy_action_value taken[CY_MAX_ACTIONS]; // an axis at the latest step
    cy_action_value peak[CY_MAX_ACTIONS];  // the latest x and y since then that were not zero
} source_state;

typedef struct player_state {
    uint32_t holders[CY_MAX_ACTIONS]; // how many sources hold each button
    uint32_t went_down, went_up;      // since the latest step, by action
    cy_action_value pointers[CY_MAX_ACTIONS];
} player_state;

struct cy_controls {
    const cy_world* world;
    CY_ARRAY(source_state) sources; // by rising handle
    size_t closed_count;            // of those, which wait to be dropped
    uint32_t scene_serial;          // of the scene that the ones which are not lasting belong to
    cy_source last_handle;
    player_state players[CY_MAX_PLAYERS];
};

cy_controls* cy_controls_create(const cy_world* world) {
    cy_controls* controls = cy_alloc(cy_world_allocator(world), sizeof *controls);
    if (controls) {
        controls->world = world;
    }
    return controls;
}

void cy_controls_destroy(cy_controls* controls) {
    if (controls) {
        const cy_allocator* allocator = cy_world_allocator(controls->world);
        cy_array_free(allocator, &controls->sources);
        cy_free(allocator, controls);
    }
}

static void set_button(player_state* player, int index, bool was_held, bool held) {
    if (held && !was_held && player->holders[index]++ == 0) {
        player->went_down |= UINT32_C(1) << index;
    }
    if (was_held && !held && --player->holders[index] == 0) {
        player->went_up |= UINT32_C(1) << index;
    }
}

static void set_value(cy_controls* controls, source_state* from, int index, cy_action_value value) {
    player_state* player = &controls->players[from->def.player];
    cy_action_value* held = &from->values[index];
    cy_action_kind kind = controls->world->game.actions[index].kind;
    if (kind == CY_ACTION_BUTTON) {
        set_button(player, index, held->x, value.x);
    } else if (kind == CY_ACTION_POINTER) {
        player->pointers[index] = value;
    } else {
        from->peak[index].x = value.x ? value.x : from->peak[index].x;
        from->peak[index].y = value.y ? value.y : from->peak[index].y;
    }
    *held = value;
}

// A pointer has no release; it stays where it was.
static void release(cy_controls* controls, source_state* from) {
    for (int i = 0; i < controls->world->action_count; i++) {
        if (controls->world->game.actions[i].kind != CY_ACTION_POINTER) {
            set_value(controls, from, i, (cy_action_value){0});
        }
    }
}

static void close_source(cy_controls* controls, source_state* from) {
    release(controls, from);
    from->closed = true;
    controls->closed_count++;
}

static void close_sources_of_old_scenes(cy_controls* controls) {
    if (controls->scene_serial == cy_scene_serial(controls->world)) {
        return;
    }
    controls->scene_serial = cy_scene_serial(controls->world);
    for (size_t i = 0; i < controls->sources.count; i++) {
        source_state* each = &controls->sources.items[i];
        if (!each->def.lasting && !each->closed) {
            close_source(controls, each);
        }
    }
}

// Dropping moves the others, so it waits until half are closed.
static void drop_closed_sources(cy_controls* controls) {
    if (controls->closed_count * 2 <= controls->sources.count) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < controls->sources.count; i++) {
        if (!controls->sources.items[i].closed) {
            controls->sources.items[kept++] = controls->sources.items[i];
        }
    }
    controls->sources.count = kept;
    controls->closed_count = 0;
}

static int compare_handles(const void* handle, const void* source) {
    cy_source wanted = *(const cy_source*)handle;
    cy_source found = ((const source_state*)source)->handle;
    return (wanted > found) - (wanted < found);
}

// NULL unless it is open.
static source_state* find(cy_controls* controls, cy_source source) {
    close_sources_of_old_scenes(controls);
    drop_closed_sources(controls);
    if (controls->sources.count == 0) {
        return NULL;
    }
    source_state* found =
        bsearch(&source, controls->sources.items, controls->sources.count, sizeof *found, compare_handles);
    return found && !found->closed ? found : NULL;
}

// A push that began and ended between two steps counts for one.
static int32_t axis_part(int32_t now, int32_t taken, int32_t peak) {
    return now || taken ? now : peak;
}

static int32_t clamp_axis(int32_t value) {
    return value < -CY_INPUT_UNIT ? -CY_INPUT_UNIT : value > CY_INPUT_UNIT ? CY_INPUT_UNIT : value;
}

static cy_action_value take_axis(cy_controls* controls, int player, int index) {
    cy_action_value sum = {0};
    for (size_t i = 0; i < controls->sources.count; i++) {
        source_state* from = &controls->sources.items[i];
        if (from->def.player == player && !from->closed) {
            sum.x += axis_part(from->values[index].x, from->taken[index].x, from->peak[index].x);
            sum.y += axis_part(from->values[index].y, from->taken[index].y, from->peak[index].y);
            from->taken[index] = from->values[index];
            from->peak[index] = (cy_action_value){0};
        }
    }
    return (cy_action_value){clamp_axis(sum.x), clamp_axis(sum.y)};
}

void cy_controls_take(cy_controls* controls, cy_input* input) {
    const cy_world* world = controls->world;
    close_sources_of_old_scenes(controls);
    memset(input, 0, sizeof *input);
    for (int slot = 0; slot < world->game.players; slot++) {
        player_state* player = &controls->players[slot];
        for (int i = 0; i < world->action_count; i++) {
            cy_action_kind kind = world->game.actions[i].kind;
            cy_action_value* value = &input->values[slot][i];
            if (kind == CY_ACTION_BUTTON) {
                value->x = player->holders[i] > 0;
                value->y = (int32_t)((player->went_down & player->went_up) >> i & 1);
            } else {
                *value = kind == CY_ACTION_POINTER ? player->pointers[i] : take_axis(controls, slot, i);
            }
        }
        player->went_down = 0;
        player->went_up = 0;
    }
}

void cy_controls_forget_taps(cy_controls* controls) {
    for (int player = 0; player < CY_MAX_PLAYERS; player++) {
        controls->players[player].went_down = 0;
        controls->players[player].went_up = 0;
    }
    for (size_t i = 0; i < controls->sources.count; i++) {
        memset(controls->sources.items[i].peak, 0, sizeof controls->sources.items[i].peak);
    }
}

cy_source cy_source_open(cy_controls* controls, const cy_source_def* def) {
    const cy_world* world = controls->world;
    source_state opened = {.handle = controls->last_handle + 1};
    opened.def = def ? *def : opened.def;
    if (cy_check_player(world, opened.def.player)) {
        return 0;
    }
    close_sources_of_old_scenes(controls);
    drop_closed_sources(controls);
    if (!cy_array_push(cy_world_allocator(world), &controls->sources, opened)) {
        cy_refuse_memory(world, "a source of actions");
        return 0;
    }
    return ++controls->last_handle;
}

static cy_result refuse_closed(const cy_controls* controls) {
    return cy_refuse(controls->world, CY_NOT_FOUND, "the source of actions is closed");
}

cy_result cy_source_set(cy_controls* controls, cy_source source, const char* action, float x, float y) {
    source_state* from = find(controls, source);
    if (!from) {
        return refuse_closed(controls);
    }
    int index = 0;
    cy_action_value value = {0};
    cy_result result = cy_action_value_of(controls->world, action, x, y, &index, &value);
    if (!result) {
        set_value(controls, from, index, value);
    }
    return result;
}

cy_result cy_source_copy(cy_controls* controls, cy_source source, const cy_input* input) {
    source_state* from = find(controls, source);
    if (!from) {
        return refuse_closed(controls);
    }
    cy_result result = cy_input_check(controls->world, input);
    for (int i = 0; !result && i < controls->world->action_count; i++) {
        cy_action_value value = input->values[from->def.player][i];
        cy_action_value held = from->values[i];
        if (controls->world->game.actions[i].kind == CY_ACTION_BUTTON && value.y) {
            set_value(controls, from, i, (cy_action_value){!held.x, 0});
            set_value(controls, from, i, held);
            set_value(controls, from, i, (cy_action_value){value.x, 0});
        } else if (value.x != held.x || value.y != held.y) {
            set_value(controls, from, i, value);
        }
    }
    return result;
}

void cy_source_release(cy_controls* controls, cy_source source) {
    source_state* from = find(controls, source);
    if (from) {
        release(controls, from);
    }
}

void cy_source_close(cy_controls* controls, cy_source source) {
    source_state* from = find(controls, source);
    if (from) {
        close_source(controls, from);
    }
}
