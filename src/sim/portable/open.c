// Loads a world without its game, by making a game with no hooks from what the file describes.
#include "sim/portable/reading.h"

static const cy_type* built_in(const cy_old_type* type) {
    const cy_type* const* each = cy_builtin_types;
    while (*each && strcmp((*each)->layout->name, type->values.layout->layout.name) != 0) {
        each++;
    }
    return *each;
}

// The engine's own types come last, and need no place in the list if there is none left.
static bool define_types(cy_old_world* old, cy_game* game) {
    cy_type* types = cy_catalog_alloc(old->memory, (old->type_count + 1) * sizeof *types);
    if (!types) {
        return cy_old_lack_memory(&old->cursor);
    }
    uint64_t first_pages = 0;
    for (size_t number = 1; number <= old->type_count && number <= CY_MAX_TYPES; number++) {
        const cy_old_type* type = &old->types[number];
        types[number] = (cy_type){&type->values.layout->layout, type->role};
        for (size_t i = 0; i < CY_COUNT(type->needs); i++) {
            const cy_type* needed = type->needs[i] ? built_in(&old->types[type->needs[i]]) : NULL;
            types[number].needs[i] = needed || !type->needs[i] ? needed : &types[type->needs[i]];
        }
        game->types[number - 1] = built_in(type) ? built_in(type) : &types[number];
        first_pages +=
            (uint64_t)types[number].layout->size * (type->role == CY_ROLE_COMPONENT ? CY_PAGE_ITEMS : 1);
    }
    return first_pages <= CY_MAX_WORLD_MEMORY ||
           cy_old_refuse_as(&old->cursor, CY_LIMIT_EXCEEDED, "its types would take more than 1 GB of memory");
}

static bool define_game(cy_old_world* old, cy_game* game) {
    cy_scene* scenes = cy_catalog_alloc(old->memory, old->scene_count * sizeof *scenes);
    if (!scenes) {
        return cy_old_lack_memory(&old->cursor);
    }
    *game = (cy_game){old->cover.game, old->cover.game_version, old->step_rate, old->players};
    memcpy(game->actions, old->actions, sizeof game->actions);
    for (size_t i = 0; i < old->scene_count; i++) {
        scenes[i].name = old->scenes[i];
        game->scenes[i] = &scenes[i];
    }
    return define_types(old, game);
}

cy_world* cy_world_open(const char* name, cy_bytes bytes, const cy_world* like, const cy_log* losses,
                        cy_error* error) {
    cy_old_world old;
    cy_game game;
    cy_world* world = NULL;
    if (!cy_old_open(&old, NULL, name, bytes) && (like || define_game(&old, &game))) {
        old.has_no_game = true;
        world = cy_old_load(&old, &(cy_world_def){like ? &like->game : &game, .log = losses, .unseen = true});
    }
    if (world) {
        world->log = NULL;
        world->layouts = world->layouts ? world->layouts : cy_catalog_retain(old.memory);
    } else if (old.error.code == CY_INVALID_DEFINITION) {
        cy_fail_at(error, CY_WORLD_INVALID, name, 0, 0, "%s", old.error.message);
    } else {
        cy_fail(error, old.error.code, "%s", old.error.message);
    }
    cy_old_close(&old);
    return world;
}
