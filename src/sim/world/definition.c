// Checks a game's definition, and makes from it the tables that a world steps by.
#include <string.h>

#include "base/hash.h"
#include "sim/world/parts.h"

enum {
    DEFAULT_STEP_RATE = 60,
    MAX_VALUE_BYTES = 1 << 20,
};

static const cy_vec2 default_size = {640, 360};

static const cy_action default_action = {
    .name = "move",
    .kind = CY_ACTION_AXIS2,
    .bind = "WASD, Arrows, pad:LeftStick, pad:Dpad",
    .label = "Move",
    .touch = "stick",
};

static const cy_scene empty_scene = {.name = "empty"};

static void fill_defaults(cy_game* game) {
    game->name = game->name ? game->name : "game";
    game->version = game->version ? game->version : 1;
    game->step_rate = game->step_rate ? game->step_rate : DEFAULT_STEP_RATE;
    game->players = game->players ? game->players : 1;
    if (game->size.x == 0 && game->size.y == 0) {
        game->size = default_size;
    }
    if (!game->actions[0].name) {
        game->actions[0] = default_action;
        game->actions[0].touch =
            game->scenes[0] || game->types[0] ? default_action.touch : ""; // no rule reads it
    }
    if (!game->scenes[0]) {
        game->scenes[0] = &empty_scene;
    }
}

static cy_result check_numbers(const cy_game* game, cy_error* error) {
    if (game->step_rate < 1 || game->step_rate > CY_MAX_STEP_RATE) {
        return cy_fail(error, CY_INVALID_DEFINITION, "%s: the step rate is %d; it must be from 1 to %d",
                       game->name, game->step_rate, CY_MAX_STEP_RATE);
    }
    if (game->players < 1 || game->players > CY_MAX_PLAYERS) {
        return cy_fail(error, CY_INVALID_DEFINITION, "%s: there are %d players; there can be 1 to %d",
                       game->name, game->players, CY_MAX_PLAYERS);
    }
    if (!(game->size.x > 0 && game->size.y > 0 && isfinite(game->size.x) && isfinite(game->size.y))) {
        return cy_fail(error, CY_INVALID_DEFINITION, "%s: both sides of the size must be above 0",
                       game->name);
    }
    return CY_OK;
}

static cy_result check_scenes(const cy_game* game, cy_error* error) {
    for (int i = 0; i < CY_MAX_SCENES && game->scenes[i]; i++) {
        const char* name = game->scenes[i]->name;
        if (!cy_id_of(name)) {
            return cy_fail(error, CY_INVALID_DEFINITION, "%s: scenes[%d] has no name", game->name, i);
        }
        for (int other = 0; other < i; other++) {
            if (cy_id_of(game->scenes[other]->name) == cy_id_of(name)) {
                return cy_fail(error, CY_INVALID_DEFINITION, "%s: the scenes \"%s\" and \"%s\" have one id",
                               game->name, game->scenes[other]->name, name);
            }
        }
    }
    return CY_OK;
}

static cy_result check_renames(const cy_game* game, cy_error* error) {
    for (int i = 0; i < CY_MAX_RENAMES && game->renames[i].from; i++) {
        const char *from = game->renames[i].from, *to = game->renames[i].to;
        if (!to || !strchr(from, '.') != !strchr(to, '.')) {
            return cy_fail(error, CY_INVALID_DEFINITION,
                           "%s: renames[%d] needs two names, as {\"Orc\", \"Goblin\"} or {\"Goblin.hp\", "
                           "\"Goblin.health\"}",
                           game->name, i);
        }
    }
    return CY_OK;
}

static cy_result define_actions(cy_world* world, cy_error* error) {
    const cy_game* game = &world->game;
    for (int i = 0; i < CY_MAX_ACTIONS && game->actions[i].name; i++) {
        const cy_action* action = &game->actions[i];
        cy_id id = cy_id_of(action->name);
        bool is_word = id && !strpbrk(action->name, " \t\r\n#");
        if (!is_word || (unsigned)action->kind > CY_ACTION_POINTER) {
            return cy_fail(error, CY_INVALID_DEFINITION,
                           "%s: actions[%d] needs a name of one word, and a cy_action_kind", game->name, i);
        }
        for (int other = 0; other < i; other++) {
            if (world->action_ids[other] == id) {
                return cy_fail(error, CY_INVALID_DEFINITION, "%s: the actions \"%s\" and \"%s\" have one id",
                               game->name, game->actions[other].name, action->name);
            }
        }
        world->action_ids[world->action_count++] = id;
    }
    return CY_OK;
}

static void enlist(cy_pool_list* list, const cy_pool* pool, bool wanted) {
    if (wanted) {
        list->numbers[list->count++] = pool->number;
    }
}

static cy_result check_type(const cy_world* world, const cy_type* type, cy_error* error) {
    const char* game = world->game.name;
    if (!type->layout || (unsigned)type->role > CY_ROLE_COMMAND || (unsigned)type->phase > CY_PHASE_LATE) {
        return cy_fail(error, CY_INVALID_DEFINITION, "%s: a type has no fields, or a bad role or phase",
                       game);
    }
    const char* name = type->layout->name;
    if (type->layout->size > MAX_VALUE_BYTES) {
        return cy_fail(error, CY_INVALID_DEFINITION, "%s: %s is over 1 MB; keep its data in a cy_buffer",
                       game, name);
    }
    cy_id id = cy_id_of(name);
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        if (world->pools[number].id == id) {
            return cy_fail(error, CY_INVALID_DEFINITION, "%s: the types %s and %s have one id", game,
                           world->pools[number].type->layout->name, name);
        }
    }
    return CY_OK;
}

// A type that is listed twice keeps its first place.
static cy_result add_type(cy_world* world, const cy_type* type, cy_error* error) {
    if (!type || cy_pool_of(world, type)->number) {
        return CY_OK;
    }
    cy_result result = check_type(world, type, error);
    if (result) {
        return result;
    }
    cy_pool* pool = &world->pools[++world->pool_count];
    *pool = (cy_pool){
        .type = type,
        .item_size = type->layout->size,
        .id = cy_id_of(type->layout->name),
        .number = (uint8_t)world->pool_count,
        .has_buffers = cy_layout_has_buffers(type->layout),
    };
    uint32_t place = cy_pool_table_place(type);
    while (world->pool_table[place]) {
        place = (place + 1) % CY_COUNT(world->pool_table);
    }
    world->pool_table[place] = pool->number;

    bool is_component = type->role == CY_ROLE_COMPONENT;
    enlist(&world->updaters[type->phase], pool, type->update != NULL);
    enlist(&world->contact_listeners, pool, is_component && type->contact);
    enlist(&world->timer_listeners, pool, is_component && type->timer);
    enlist(&world->event_listeners, pool, is_component && type->event);
    world->signature = cy_hash_add(world->signature, (uintptr_t)type);
    return CY_OK;
}

static cy_result link_needs(cy_world* world, const cy_type* type, cy_error* error) {
    for (size_t i = 0; i < CY_COUNT(type->needs); i++) {
        const cy_type* need = type->needs[i];
        if (!need) {
            continue;
        }
        cy_pool* pool = cy_pool_of(world, need);
        if (!pool->number || need == type || need->role != CY_ROLE_COMPONENT) {
            return cy_fail(error, CY_INVALID_DEFINITION,
                           "%s: %s needs %s, which is not another component among the game's types",
                           world->game.name, type->layout->name,
                           need->layout ? need->layout->name : "a type");
        }
        pool->is_needed = true;
    }
    return CY_OK;
}

static cy_result define_types(cy_world* world, cy_error* error) {
    size_t count = 1;
    for (size_t i = 0; i < CY_MAX_TYPES; i++) {
        count += world->game.types[i] != NULL;
    }
    for (const cy_type* const* type = cy_builtin_types; *type; type++) {
        count++;
    }
    world->pools = cy_alloc(world->allocator, count * sizeof *world->pools);
    if (!world->pools) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "%s: there is no memory for a world", world->game.name);
    }
    cy_result result = CY_OK;
    for (size_t i = 0; i < CY_MAX_TYPES && !result; i++) {
        result = add_type(world, world->game.types[i], error);
    }
    for (const cy_type* const* type = cy_builtin_types; *type && !result; type++) {
        result = add_type(world, *type, error);
    }
    for (uint32_t number = 1; number <= world->pool_count && !result; number++) {
        result = link_needs(world, world->pools[number].type, error);
    }
    return result;
}

static void sign(cy_world* world) {
    const cy_game* game = &world->game;
    uint64_t signature = cy_hash_add(world->signature, cy_id_of(game->name));
    signature = cy_hash_add(signature, (uint64_t)game->step_rate << 8 | (uint64_t)game->players);
    for (int i = 0; i < CY_MAX_SCENES && game->scenes[i]; i++) {
        signature = cy_hash_add(signature, cy_id_of(game->scenes[i]->name));
    }
    world->signature = cy_hash_bytes(signature, world->action_ids, sizeof world->action_ids);
}

// By name, so that a game which does not list the type does not link it.
static cy_pool* pool_named(const cy_world* world, const char* name) {
    const cy_type* type = cy_world_type_named(world, name);
    return type ? cy_pool_of(world, type) : world->pools;
}

cy_result cy_define_world(cy_world* world, const cy_game* game, cy_error* error) {
    world->game = *game;
    fill_defaults(&world->game);
    cy_result result = check_numbers(&world->game, error);
    result = result ? result : check_scenes(&world->game, error);
    result = result ? result : check_renames(&world->game, error);
    result = result ? result : define_actions(world, error);
    result = result ? result : define_types(world, error);
    if (result) {
        return result;
    }
    sign(world);
    world->transforms = cy_pool_of(world, &cy_transform_type);
    world->parents = cy_pool_of(world, &cy_parent_type);
    world->motions = cy_pool_of(world, &cy_motion_type);
    world->colliders = cy_pool_of(world, &cy_collider_type);
    world->bodies = cy_pool_of(world, &cy_body_type);
    world->platforms = cy_pool_of(world, &cy_platform_type);
    world->hulls = pool_named(world, "cy_hull");
    world->rigids = pool_named(world, "cy_rigid");
    world->transforms->is_indexed = world->colliders->is_indexed = true;
    world->platforms->is_indexed = world->platforms->number != 0;
    return CY_OK;
}
