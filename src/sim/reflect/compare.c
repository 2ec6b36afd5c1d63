// Naming the first difference between two worlds.
#include <string.h>

#include "sim/reflect/value.h"
#include "sim/world/parts.h"

typedef struct comparison {
    const cy_world *expected, *actual;
    cy_json_writer text;
} comparison;

// Starts the text afresh, with the name of what is compared next.
static cy_string* about(comparison* worlds) {
    cy_json_writer_reset(&worlds->text);
    return &worlds->text.out;
}

static bool values_differ(comparison* worlds, const cy_layout* layout, const void* expected,
                          const void* actual) {
    return cy_describe_difference(&worlds->text, layout, (cy_held_value){worlds->expected, expected},
                                  (cy_held_value){worlds->actual, actual});
}

static bool actors_differ(comparison* worlds, cy_actor expected, cy_actor actual) {
    unsigned long long id = cy_actor_id(actual);
    if (cy_is_enabled(worlds->expected, expected) != cy_is_enabled(worlds->actual, actual)) {
        cy_string_format(about(worlds), "actor %llu is enabled in only one of the worlds", id);
        return true;
    }
    for (uint32_t number = 1; number <= worlds->actual->pool_count; number++) {
        const cy_layout* layout = worlds->actual->pools[number].type->layout;
        const void* wanted = cy_pool_find(&worlds->expected->pools[number], cy_slot_of(expected));
        const void* got = cy_pool_find(&worlds->actual->pools[number], cy_slot_of(actual));
        if (!wanted && !got) {
            continue;
        }
        cy_string_format(about(worlds), "actor %llu: %s", id, layout->name);
        if (!wanted || !got) {
            cy_string_add(&worlds->text.out, got ? " should not be there" : " is missing");
            return true;
        }
        if (values_differ(worlds, layout, wanted, got)) {
            return true;
        }
    }
    return false;
}

static bool casts_differ(comparison* worlds, const cy_actor* expected, const cy_actor* actual) {
    uint32_t expected_count = worlds->expected->fixed.actor_count;
    uint32_t count = worlds->actual->fixed.actor_count;
    for (uint32_t i = 0; i < count || i < expected_count; i++) {
        unsigned long long wanted = i < expected_count ? cy_actor_id(expected[i]) : UINT64_MAX;
        unsigned long long got = i < count ? cy_actor_id(actual[i]) : UINT64_MAX;
        if (wanted != got) {
            cy_string_format(about(worlds), "actor %llu %s", wanted < got ? wanted : got,
                             wanted < got ? "is missing" : "should not be there");
            return true;
        }
        if (actors_differ(worlds, expected[i], actual[i])) {
            return true;
        }
    }
    return false;
}

static bool any_actor_differs(comparison* worlds) {
    cy_actor* expected = cy_sorted_actors(worlds->expected);
    cy_actor* actual = cy_sorted_actors(worlds->actual);
    bool differs = expected && actual && casts_differ(worlds, expected, actual);
    cy_free(worlds->expected->meter.source, expected);
    cy_free(worlds->actual->meter.source, actual);
    return differs;
}

static bool any_singleton_differs(comparison* worlds) {
    for (uint32_t number = 1; number <= worlds->actual->pool_count; number++) {
        const cy_pool* pool = &worlds->actual->pools[number];
        if (pool->type->role != CY_ROLE_SINGLETON) {
            continue;
        }
        cy_string_add(about(worlds), pool->type->layout->name);
        if (values_differ(worlds, pool->type->layout, cy_pool_item(&worlds->expected->pools[number], 0),
                          cy_pool_item(pool, 0))) {
            return true;
        }
    }
    return false;
}

static bool any_stream_differs(comparison* worlds) {
    cy_streams_by_key(worlds->expected);
    cy_streams_by_key(worlds->actual);
    for (size_t i = 0; i < worlds->actual->streams.count && i < worlds->expected->streams.count; i++) {
        const cy_stream* stream = &worlds->actual->streams.items[i];
        cy_string_format(about(worlds), "the random stream \"%.*s\"", (int)sizeof stream->name, stream->name);
        if (values_differ(worlds, &cy_layout_of_cy_stream, &worlds->expected->streams.items[i], stream)) {
            return true;
        }
    }
    cy_string_add(about(worlds), "one of the worlds drew from a random stream that the other did not");
    return worlds->actual->streams.count != worlds->expected->streams.count;
}

static const cy_task_record* next_task(const cy_world* world, int kind, size_t* index) {
    while (*index < world->tasks[kind].count) {
        const cy_task_record* task = &world->tasks[kind].items[(*index)++];
        if (cy_task_is_alive(world, task)) {
            return task;
        }
    }
    return NULL;
}

static bool any_task_differs(comparison* worlds, int kind, const char* name) {
    for (size_t expected_index = 0, index = 0;;) {
        const cy_task_record* wanted = next_task(worlds->expected, kind, &expected_index);
        const cy_task_record* got = next_task(worlds->actual, kind, &index);
        if (!wanted || !got) {
            cy_string_format(about(worlds), "a %s %s", name, got ? "should not be there" : "is missing");
            return wanted || got;
        }
        cy_string_format(about(worlds), "actor %llu: %s", (unsigned long long)cy_actor_id(got->state.actor),
                         name);
        if (values_differ(worlds, &cy_layout_of_cy_task_state, &wanted->state, &got->state)) {
            return true;
        }
    }
}

static bool lacks_param(comparison* worlds, const cy_catalog* holder, const cy_catalog* other) {
    size_t count;
    const cy_param_def* params = cy_catalog_params(holder, &count);
    for (const cy_param_def* param = params; param < params + count; param++) {
        const char* rival = cy_param(other, param->name);
        if (cy_param_counts(holder, param) &&
            (!rival || (!param->is_path && strcmp(rival, param->value) != 0))) {
            const char* wanted = cy_param(worlds->expected->catalog, param->name);
            const char* got = cy_param(worlds->actual->catalog, param->name);
            cy_string_format(about(worlds), "the parameter \"%s\" is %s, not %s", param->name,
                             got ? got : "unset", wanted ? wanted : "unset");
            return true;
        }
    }
    return false;
}

static bool params_differ(comparison* worlds) {
    const cy_catalog* expected = worlds->expected->catalog;
    const cy_catalog* actual = worlds->actual->catalog;
    return lacks_param(worlds, expected, actual) || lacks_param(worlds, actual, expected);
}

static bool core_differs(comparison* worlds) {
    cy_string_add(about(worlds), "world");
    return values_differ(worlds, &cy_layout_of_cy_core, &worlds->expected->fixed.core,
                         &worlds->actual->fixed.core);
}

cy_result cy_world_compare(const cy_world* expected, const cy_world* actual, cy_error* error) {
    if (expected->signature != actual->signature) {
        return cy_fail(error, CY_DIVERGED, "the worlds are of different games");
    }
    if (cy_world_hash(expected) == cy_world_hash(actual)) {
        return CY_OK;
    }
    comparison worlds = {expected, actual, {.out = {.allocator = actual->meter.source}}};
    bool named = params_differ(&worlds) || any_actor_differs(&worlds) || any_singleton_differs(&worlds) ||
                 any_stream_differs(&worlds) || any_task_differs(&worlds, CY_TASK_TIMER, "timer") ||
                 any_task_differs(&worlds, CY_TASK_TWEEN, "tween") ||
                 any_task_differs(&worlds, CY_TASK_SUBSCRIPTION, "subscription") || core_differs(&worlds);
    cy_fail(error, CY_DIVERGED, "step %lld: %s", (long long)actual->fixed.core.steps,
            named && !worlds.text.out.failed ? worlds.text.out.text
                                             : "the worlds differ in input, contacts, bursts, commands, or "
                                               "the order or enabling of components");
    cy_string_free(&worlds.text.out);
    return CY_DIVERGED;
}
