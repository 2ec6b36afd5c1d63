// Naming the differences between two worlds, in all that the hash covers.
#include "sim/reflect/difference.h"

static unsigned long long id_of(cy_actor actor) {
    return cy_actor_id(actor);
}

// False, after telling so, unless both worlds have it.
static bool have_both(cy_comparison* worlds, const void* expected, const void* actual) {
    if (!expected != !actual) {
        cy_compare_tell(worlds, actual ? " should not be there" : " is missing");
    }
    return expected && actual;
}

static void compare_enabling(cy_comparison* worlds, bool expected_is_off, bool is_off) {
    if (expected_is_off != is_off) {
        cy_compare_tell(worlds, is_off ? " is disabled, not enabled" : " is enabled, not disabled");
    }
}

static void compare_components(cy_comparison* worlds, uint32_t number, cy_actor expected, cy_actor actual) {
    const cy_pool *wanted = &worlds->expected->pools[number], *got = &worlds->actual->pools[number];
    const void* wanted_value = cy_pool_find(wanted, cy_slot_of(expected));
    const void* value = cy_pool_find(got, cy_slot_of(actual));
    if (wanted_value || value) {
        cy_compare_about(worlds, "actor %llu: %s", id_of(actual), got->type->layout->name);
    }
    if (have_both(worlds, wanted_value, value)) {
        cy_compare_values(worlds, got->type->layout, wanted_value, value);
        compare_enabling(worlds,
                         wanted->states[cy_pool_index(wanted, cy_slot_of(expected))] & CY_ITEM_DISABLED,
                         got->states[cy_pool_index(got, cy_slot_of(actual))] & CY_ITEM_DISABLED);
    }
}

static void compare_actor(cy_comparison* worlds, cy_actor expected, cy_actor actual) {
    cy_compare_about(worlds, "actor %llu", id_of(actual));
    compare_enabling(worlds, !cy_is_enabled(worlds->expected, expected),
                     !cy_is_enabled(worlds->actual, actual));
    for (uint32_t number = 1; number <= worlds->actual->pool_count; number++) {
        compare_components(worlds, number, expected, actual);
    }
    for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
        const cy_trail* wanted = cy_trail_of(worlds->expected, (cy_trail_kind)kind, cy_slot_of(expected));
        const cy_trail* got = cy_trail_of(worlds->actual, (cy_trail_kind)kind, cy_slot_of(actual));
        if (wanted || got) {
            cy_compare_about(worlds, "actor %llu: %s", id_of(actual), cy_trail_names[kind]);
        }
        if (have_both(worlds, wanted, got)) {
            cy_compare_values(worlds, &cy_layout_of_cy_vec2, &wanted->from, &got->from);
        }
    }
}

static void compare_casts(cy_comparison* worlds, const cy_actor* expected, const cy_actor* actual) {
    const cy_actor* expected_end = expected + worlds->expected->fixed.actor_count;
    const cy_actor* end = actual + worlds->actual->fixed.actor_count;
    while (!worlds->has_stopped && (expected < expected_end || actual < end)) {
        unsigned long long wanted = expected < expected_end ? id_of(*expected) : UINT64_MAX;
        unsigned long long got = actual < end ? id_of(*actual) : UINT64_MAX;
        if (wanted == got) {
            compare_actor(worlds, *expected, *actual);
        } else {
            cy_compare_about(worlds, "actor %llu", wanted < got ? wanted : got);
            have_both(worlds, wanted < got ? expected : NULL, wanted < got ? NULL : actual);
        }
        expected += wanted <= got;
        actual += got <= wanted;
    }
}

static void compare_actors(cy_comparison* worlds) {
    cy_actor* expected = cy_sorted_actors(worlds->expected);
    cy_actor* actual = cy_sorted_actors(worlds->actual);
    if (expected && actual) {
        compare_casts(worlds, expected, actual);
    }
    cy_free(worlds->expected->meter.source, expected);
    cy_free(worlds->actual->meter.source, actual);
}

static void compare_singletons(cy_comparison* worlds) {
    for (uint32_t number = 1; number <= worlds->actual->pool_count; number++) {
        const cy_pool* pool = &worlds->actual->pools[number];
        if (pool->type->role == CY_ROLE_SINGLETON) {
            cy_compare_about(worlds, "%s", pool->type->layout->name);
            cy_compare_values(worlds, pool->type->layout, worlds->expected->pools[number].pages[0],
                              pool->pages[0]);
        }
    }
}

// A list of a world's that rises by a key. `item` moves `*index` past any that do not count, and gives NULL
// at the end.
typedef struct keyed_list {
    const cy_layout* layout;
    const void* (*item)(const cy_world* world, int kind, size_t* index, uint64_t key[2]);
    void (*name)(cy_comparison* worlds, int kind, const void* item);
} keyed_list;

static void compare_list(cy_comparison* worlds, const keyed_list* list, int kind) {
    for (size_t expected_index = 0, index = 0; !worlds->has_stopped;) {
        uint64_t wanted_key[2] = {0}, key[2] = {0};
        const void* wanted = list->item(worlds->expected, kind, &expected_index, wanted_key);
        const void* got = list->item(worlds->actual, kind, &index, key);
        if (!wanted && !got) {
            return;
        }
        int part = key[0] == wanted_key[0];
        if (wanted && got && key[part] != wanted_key[part]) {
            *(key[part] < wanted_key[part] ? &wanted : &got) = NULL;
        }
        list->name(worlds, kind, got ? got : wanted);
        if (have_both(worlds, wanted, got)) {
            cy_compare_values(worlds, list->layout, wanted, got);
        }
        expected_index += wanted != NULL;
        index += got != NULL;
    }
}

static const void* stream_at(const cy_world* world, int kind, size_t* index, uint64_t key[2]) {
    (void)kind;
    const cy_stream* stream = *index < world->streams.count ? &world->streams.items[*index] : NULL;
    key[0] = stream ? stream->key : 0;
    return stream;
}

static void name_stream(cy_comparison* worlds, int kind, const void* item) {
    (void)kind;
    const cy_stream* stream = item;
    cy_compare_about(worlds, "the random stream \"%.*s\"", (int)sizeof stream->name, stream->name);
}

static const void* task_at(const cy_world* world, int kind, size_t* index, uint64_t key[2]) {
    for (const cy_task_list* list = &world->tasks[kind]; *index < list->count; ++*index) {
        if (cy_task_is_alive(world, &list->items[*index])) {
            key[0] = list->items[*index].state.task;
            return &list->items[*index].state;
        }
    }
    return NULL;
}

static void name_task(cy_comparison* worlds, int kind, const void* item) {
    const cy_task_state* task = item;
    if (task->actor) {
        cy_compare_about(worlds, "actor %llu: a %s", id_of(task->actor), cy_task_names[kind]);
    } else {
        cy_compare_about(worlds, "a %s", cy_task_names[kind]);
    }
}

static const void* pair_at(const cy_world* world, int kind, size_t* index, uint64_t key[2]) {
    (void)kind;
    const cy_pair* pair = *index < world->pairs.count ? &world->pairs.items[*index] : NULL;
    key[0] = pair ? id_of(pair->older) : 0;
    key[1] = pair ? id_of(pair->newer) : 0;
    return pair;
}

static void name_pair(cy_comparison* worlds, int kind, const void* item) {
    (void)kind;
    const cy_pair* pair = item;
    cy_compare_about(worlds, "the contact of actors %llu and %llu", id_of(pair->older), id_of(pair->newer));
}

static const void* burst_at(const cy_world* world, int kind, size_t* index, uint64_t key[2]) {
    (void)kind;
    const cy_burst* burst = *index < world->bursts.count ? &world->bursts.items[*index] : NULL;
    key[0] = burst ? (uint64_t)burst->step : 0;
    return burst;
}

static void name_burst(cy_comparison* worlds, int kind, const void* item) {
    (void)kind;
    cy_compare_about(worlds, "a burst of step %lld", (long long)((const cy_burst*)item)->step);
}

static void compare_lists(cy_comparison* worlds) {
    cy_streams_by_key(worlds->expected);
    cy_streams_by_key(worlds->actual);
    compare_list(worlds, &(keyed_list){&cy_layout_of_cy_stream, stream_at, name_stream}, 0);
    for (int kind = 0; kind < CY_TASK_KINDS; kind++) {
        compare_list(worlds, &(keyed_list){&cy_layout_of_cy_task_state, task_at, name_task}, kind);
    }
    compare_list(worlds, &(keyed_list){&cy_layout_of_cy_pair, pair_at, name_pair}, 0);
    compare_list(worlds, &(keyed_list){&cy_layout_of_cy_burst, burst_at, name_burst}, 0);
}

static void compare_commands(cy_comparison* worlds) {
    for (size_t i = 0; i < worlds->expected->commands.count || i < worlds->actual->commands.count; i++) {
        const cy_type *wanted_type = NULL, *type = NULL;
        const void *wanted = NULL, *got = NULL;
        cy_world_queued(worlds->expected, i, &wanted_type, &wanted);
        cy_world_queued(worlds->actual, i, &type, &got);
        const cy_type* named = type ? type : wanted_type;
        cy_compare_about(worlds, "queued command %d: %s", (int)i + 1, named ? named->layout->name : "");
        if (have_both(worlds, wanted_type == named ? wanted : NULL, got) && named) {
            cy_compare_values(worlds, named->layout, wanted, got);
        }
    }
}

static void compare_input(cy_comparison* worlds) {
    const cy_game* game = &worlds->actual->game;
    for (int player = 0; player < game->players; player++) {
        for (int action = 0; action < worlds->actual->action_count; action++) {
            cy_action_value wanted = worlds->expected->fixed.input.values[player][action];
            cy_action_value got = worlds->actual->fixed.input.values[player][action];
            if (got.x != wanted.x || got.y != wanted.y) {
                cy_compare_about(worlds, "player %d's action \"%s\"", player, game->actions[action].name);
                cy_compare_tell(worlds, " is [%d,%d], not [%d,%d]", (int)got.x, (int)got.y, (int)wanted.x,
                                (int)wanted.y);
            }
        }
    }
}

// Those of `holder` that the other world has otherwise, or with `only_lacking` not at all.
static void compare_params(cy_comparison* worlds, const cy_world* holder, bool only_lacking) {
    size_t count;
    const cy_param_def* params = cy_catalog_params(holder->catalog, &count);
    for (const cy_param_def* param = params; param < params + count; param++) {
        const char* wanted = cy_param(worlds->expected->catalog, param->name);
        const char* got = cy_param(worlds->actual->catalog, param->name);
        if (cy_param_counts(holder->catalog, param) &&
            (!wanted || !got || (!only_lacking && !param->is_path && strcmp(wanted, got) != 0))) {
            cy_compare_about(worlds, "the parameter \"%s\"", param->name);
            cy_compare_tell(worlds, " is %s, not %s", got ? got : "unset", wanted ? wanted : "unset");
        }
    }
}

bool cy_world_differences(const cy_world* expected, const cy_world* actual,
                          bool (*tell)(void* user, const char* line), void* user) {
    if (cy_world_hash(expected) == cy_world_hash(actual)) {
        return false;
    }
    cy_comparison worlds = {expected, actual, tell, user, {.out = {.allocator = actual->meter.source}}};
    compare_params(&worlds, expected, false);
    compare_params(&worlds, actual, true);
    compare_actors(&worlds);
    compare_singletons(&worlds);
    compare_lists(&worlds);
    compare_commands(&worlds);
    compare_input(&worlds);
    cy_compare_about(&worlds, "world");
    cy_compare_values(&worlds, &cy_layout_of_cy_core, &expected->fixed.core, &actual->fixed.core);
    if (!worlds.has_found) {
        tell(user, "the components were added in another order");
    }
    cy_string_free(&worlds.text.out);
    return true;
}

static bool keep_first(void* user, const char* line) {
    cy_fail(user, CY_DIVERGED, "%s", line);
    return false;
}

cy_result cy_world_compare(const cy_world* expected, const cy_world* actual, cy_error* error) {
    if (expected->signature != actual->signature) {
        return cy_fail(error, CY_DIVERGED, "the worlds are of different games");
    }
    cy_error first;
    if (!cy_world_differences(expected, actual, keep_first, &first)) {
        return CY_OK;
    }
    return cy_fail(error, CY_DIVERGED, "step %lld: %s", (long long)actual->fixed.core.steps, first.message);
}
