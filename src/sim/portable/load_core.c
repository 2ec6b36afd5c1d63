// Loads what a world has one of: its clock, scene and input, and its lists of streams, contacts, bursts and
// commands.
#include "sim/portable/reading.h"

// Far beyond real play, and so far below the ends of their types that stepping on cannot reach those.
#define MOST_STEPS (INT64_C(1) << 48)
#define MOST_ACTORS_MADE (UINT64_C(1) << 39)
#define MOST_TASKS_MADE (UINT64_C(1) << 60)

int64_t cy_old_ticks(const cy_old_world* old, int64_t ticks) {
    int64_t from = old->step_rate, to = old->world->game.step_rate;
    if (from == to || ticks / from < INT64_MAX / to - 1) {
        return from == to ? ticks : ticks / from * to + ticks % from * to / from;
    }
    return INT64_MAX;
}

static bool load_clock(cy_old_world* old) {
    cy_core* core = &old->world->fixed.core;
    const struct {
        const char* name;
        uint64_t value, most;
    } numbers[] = {
        {"steps", (uint64_t)core->steps, MOST_STEPS},
        {"time", (uint64_t)core->time, INT64_MAX},
        {"step_ticks", (uint64_t)core->step_ticks, CY_MOST_STEP_TICKS},
        {"scale", (uint64_t)core->scale, CY_MOST_STEP_TICKS},
        {"frozen", (uint64_t)core->frozen, (uint64_t)(CY_MOST_MICROSECONDS * old->step_rate)},
        {"last_actor", core->last_actor, MOST_ACTORS_MADE},
        {"last_task", core->last_task, MOST_TASKS_MADE},
    };
    for (size_t i = 0; i < CY_COUNT(numbers); i++) {
        if (numbers[i].value > numbers[i].most) {
            return cy_old_refuse(&old->cursor, "the world's %s is out of range", numbers[i].name);
        }
    }
    core->time = cy_old_ticks(old, core->time);
    core->frozen = cy_old_ticks(old, core->frozen);
    int64_t ticks = core->step_ticks;
    core->step_ticks = 0;
    cy_clock_set_step(old->world, ticks);
    return true;
}

static bool has_scene(const void* among, const char* name) {
    const cy_old_world* old = among;
    bool found = false;
    for (size_t i = 0; i < old->scene_count; i++) {
        found |= strcmp(old->scenes[i], name) == 0;
    }
    return found;
}

// Replaces the id of a saved scene by today's, or by 0 if it is gone. Gives its saved name, or NULL.
static const char* find_scene(cy_old_world* old, cy_id* id) {
    for (size_t i = 0; i < old->scene_count; i++) {
        if (cy_id_of(old->scenes[i]) == *id) {
            cy_id present =
                cy_id_of(cy_present_name(&old->world->game, NULL, old->scenes[i], has_scene, old));
            old->is_changed |= present != *id || cy_scene_index(old->world, present) < 0;
            *id = cy_scene_index(old->world, present) < 0 ? 0 : present;
            return old->scenes[i];
        }
    }
    return NULL;
}

static bool load_scene(cy_old_world* old) {
    cy_fixed_state* fixed = &old->world->fixed;
    const char* name = find_scene(old, &fixed->core.scene);
    if (!name || (fixed->core.next_scene && !find_scene(old, &fixed->core.next_scene))) {
        return cy_old_refuse(&old->cursor, "it is in a scene that its game did not have");
    }
    old->lost_scene = fixed->core.scene ? NULL : name;
    fixed->scene_index = old->lost_scene ? 0 : (uint32_t)cy_scene_index(old->world, fixed->core.scene);
    return true;
}

static bool has_action(const void* among, const char* name) {
    const cy_old_world* old = among;
    bool found = false;
    for (size_t i = 0; i < old->action_count; i++) {
        found |= strcmp(old->actions[i].name, name) == 0;
    }
    return found;
}

static bool load_input(cy_old_world* old) {
    cy_world* world = old->world;
    cy_core* core = &world->fixed.core;
    const cy_core saved = *core;
    memset(core->pressed, 0, sizeof core->pressed);
    memset(core->released, 0, sizeof core->released);
    for (size_t i = 0; i < old->action_count; i++) {
        int action = cy_action_index(
            world, cy_present_name(&old->world->game, NULL, old->actions[i].name, has_action, old));
        if (action < 0 || world->game.actions[action].kind != old->actions[i].kind) {
            continue;
        }
        for (int player = 0; player < old->players && player < world->game.players; player++) {
            cy_action_value* value = &world->fixed.input.values[player][action];
            memcpy(value, old->input + ((size_t)player * old->action_count + i) * sizeof *value,
                   sizeof *value);
            core->pressed[player] |= (saved.pressed[player] >> i & 1) << action;
            core->released[player] |= (saved.released[player] >> i & 1) << action;
        }
    }
    return !cy_input_check(world, &world->fixed.input) ||
           cy_old_refuse(&old->cursor, "%s", world->error.message);
}

bool cy_load_core(cy_old_world* old) {
    if (old->core.count != 1) {
        return cy_old_refuse(&old->cursor, "it has no clock");
    }
    return cy_old_copy(old, old->core, &cy_layout_of_cy_core, NULL, &old->world->fixed.core) &&
           load_clock(old) && load_scene(old) && load_input(old);
}

#define LOAD_LIST(old, list, Type) \
    (cy_old_afford(old, (old)->list.count, sizeof(Type)) && \
     (cy_array_reserve((old)->world->allocator, &(old)->world->list, (old)->list.count) || \
      cy_old_lack_memory(&(old)->cursor)) && \
     cy_old_copy(old, (old)->list, &cy_layout_of_##Type, NULL, (old)->world->list.items) && \
     ((old)->world->list.count = (old)->list.count, true))

static bool check_streams(cy_old_world* old) {
    const cy_stream* streams = old->world->streams.items;
    for (size_t i = 0; i < old->streams.count; i++) {
        if ((i > 0 && streams[i].key <= streams[i - 1].key) || (unsigned)streams[i].generator > CY_LCG32) {
            return cy_old_refuse(&old->cursor, "random stream %lu is out of order, or has no generator",
                                 (unsigned long)i + 1);
        }
    }
    return true;
}

static bool check_pairs(cy_old_world* old) {
    const cy_pair* pairs = old->world->pairs.items;
    bool is_sorted = true;
    for (size_t i = 1; i < old->pairs.count; i++) {
        is_sorted &= (pairs[i].older > pairs[i - 1].older) |
                     ((pairs[i].older == pairs[i - 1].older) & (pairs[i].newer > pairs[i - 1].newer));
    }
    return is_sorted || cy_old_refuse(&old->cursor, "its contacts are out of order");
}

static bool check_bursts(cy_old_world* old) {
    bool is_good = old->bursts.count <= CY_MAX_BURSTS;
    for (size_t i = 0; i < old->bursts.count; i++) {
        is_good &= (uint64_t)old->world->bursts.items[i].step <= (uint64_t)old->world->fixed.core.steps;
    }
    return is_good || cy_old_refuse(&old->cursor, "it has too many bursts, or one from another time");
}

static void load_command(cy_old_world* old) {
    cy_world* world = old->world;
    cy_old_type* type = &old->types[cy_take_number(&old->cursor, 1, old->type_count, "a command's type")];
    if (old->error.code || (type->role != CY_ROLE_COMMAND && type->role != CY_ROLE_SINGLETON)) {
        cy_old_refuse(&old->cursor, "something that is no command waits as one");
        return;
    }
    cy_old_values saved = {type->values.layout, 1};
    saved.bytes = cy_take_bytes(&old->cursor, 1, saved.layout->layout.size);
    if (!type->pool || type->pool->has_buffers) {
        type->is_lost = true;
        return;
    }
    const cy_type* present = type->pool->type;
    void* value = cy_old_afford(old, 1, present->layout->size)
                      ? cy_alloc(world->allocator, present->layout->size)
                      : NULL;
    if (!value || (!old->error.code && cy_old_copy(old, saved, present->layout, present->initial, value) &&
                   cy_command_post(world, present, value))) {
        cy_old_lack_memory(&old->cursor);
    }
    cy_free(world->allocator, value);
}

bool cy_load_lists(cy_old_world* old) {
    if (!LOAD_LIST(old, streams, cy_stream) || !LOAD_LIST(old, pairs, cy_pair) ||
        !LOAD_LIST(old, bursts, cy_burst) || !check_streams(old) || !check_pairs(old) || !check_bursts(old)) {
        return false;
    }
    for (size_t left = cy_take_count(&old->cursor, 2, "the count of commands"); left > 0 && !old->error.code;
         left--) {
        load_command(old);
    }
    return !old->error.code;
}
