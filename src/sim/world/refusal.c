// Refusing calls: keeping the reason, and writing it to the log without repeating it.
#include "base/error.h"
#include "sim/world/state.h"

static bool contains(const cy_id* ids, size_t count, cy_id id) {
    for (size_t i = 0; i < count; i++) {
        if (ids[i] == id) {
            return true;
        }
    }
    return false;
}

static void log_error(const cy_world* world) {
    cy_print(world->log, CY_LOG_ERROR, "%s, step %lld: %s", world->game.name,
             (long long)world->fixed.core.steps, world->error.message);
}

// A hook that is refused in one step is usually refused in the next too, and once is enough for the log.
cy_result cy_refuse(const cy_world* world, cy_result code, const char* format, ...) {
    cy_world* keeper = (cy_world*)world; // the error is scratch, not state
    va_list arguments;
    va_start(arguments, format);
    cy_fail_with(&keeper->error, code, NULL, 0, 0, format, arguments);
    va_end(arguments);
    cy_refusals* refusals = &keeper->refusals;
    cy_id id = cy_id_of(world->error.message);
    if (!contains(refusals->recent, CY_COUNT(refusals->recent), id)) {
        refusals->recent[refusals->logged++ % CY_COUNT(refusals->recent)] = id;
        log_error(world);
    }
    return code;
}

cy_result cy_mistake(const cy_world* world, cy_result code, const char* format, ...) {
    cy_world* keeper = (cy_world*)world;
    va_list arguments;
    va_start(arguments, format);
    cy_fail_with(&keeper->error, code, NULL, 0, 0, format, arguments);
    va_end(arguments);
    cy_refusals* refusals = &keeper->refusals;
    if (!refusals->first_mistake.code) {
        refusals->first_mistake = world->error;
    }
    cy_id id = cy_id_of(world->error.message);
    if (refusals->mistake_count < CY_MAX_LOGGED_MISTAKES &&
        !contains(refusals->mistakes, refusals->mistake_count, id)) {
        refusals->mistakes[refusals->mistake_count++] = id;
        log_error(world);
    }
    return code;
}

const cy_error* cy_world_mistake(const cy_world* world) {
    return world->refusals.first_mistake.code ? &world->refusals.first_mistake : NULL;
}

cy_result cy_refuse_memory(const cy_world* world, const char* what) {
    return cy_refuse(world, CY_OUT_OF_MEMORY, "there is no memory for %s", what);
}

cy_result cy_require_idle(const cy_world* world, const char* what) {
    if (world->hook_depth == 0) {
        return CY_OK;
    }
    return cy_mistake(world, CY_STEP_IN_PROGRESS, "a world cannot be %s inside one of its own hooks", what);
}

cy_pool* cy_pool_for(const cy_world* world, const cy_type* type, cy_role role) {
    static const char* const roles[] = {"CY_COMPONENT", "CY_SINGLETON", "CY_EVENT", "CY_COMMAND"};
    cy_pool* pool = cy_pool_of(world, type);
    if (!pool->number) {
        cy_mistake(world, CY_TYPE_UNKNOWN,
                   "%s_type is not among the game's types; add it to `types` in the cy_game",
                   type && type->layout ? type->layout->name : "NULL");
        return NULL;
    }
    if (type->role != role) {
        cy_mistake(world, CY_TYPE_UNKNOWN, "%s is a %s, and was used as a %s", type->layout->name,
                   roles[type->role], roles[role]);
        return NULL;
    }
    return pool;
}

const cy_error* cy_world_error(const cy_world* world) {
    return &world->error;
}
