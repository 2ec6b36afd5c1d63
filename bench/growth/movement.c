// Contacts, platforms and tiles.
#include "growth.h"

enum {
    STEPS = 4,
    ROW = 100,
};

static void load(cy_catalog* catalog) {
    cy_define_tileset(catalog, "rock", (cy_tile[]){{0}, {.collision = CY_TILE_SOLID}}, 2);
}

static const cy_game game = {
    .name = "movement",
    .types = {CY_RUNNER_TYPES},
    .actions = {{"move", CY_ACTION_AXIS}, {"jump"}},
    .load = load,
};

static void step(growth_trial* trial) {
    for (int i = 0; i < STEPS; i++) {
        cy_world_step(trial->world, NULL);
    }
}

static cy_vec2 place_of(int index, float spacing) {
    int row = index / ROW;
    return cy_vec((float)(index % ROW) * spacing, (float)row * spacing);
}

static void scatter(growth_trial* trial) {
    for (int i = 0; i < trial->count; i++) {
        cy_actor actor = cy_spawn_at(trial->world, place_of(i, 15));
        cy_add(trial->world, actor, cy_collider, .radius = 8, .swept = i % 2);
        cy_add(trial->world, actor, cy_motion, {1, 0}, 30);
    }
    step(trial);
}

// Shots of two sides, all at one place, and a target for one side.
static void pile(growth_trial* trial) {
    for (int i = 0; i < trial->count; i++) {
        cy_add(trial->world, cy_spawn_at(trial->world, place_of(i, 0.01f)), cy_collider, .radius = 8,
               .layer = 2u << i % 2, .mask = 1);
    }
    cy_add(trial->world, cy_spawn_at(trial->world, cy_vec(0, 0)), cy_collider, .radius = 8, .mask = 2);
    step(trial);
}

static void add_solids(growth_trial* trial, float spacing) {
    for (int i = 0; i < trial->count; i++) {
        cy_actor actor = cy_spawn_at(trial->world, place_of(i, spacing));
        cy_add(trial->world, actor, cy_collider, .radius = 6, .solid = true);
        cy_add(trial->world, actor, cy_motion, .direction = {0, -1}, .speed = 120);
    }
}

static void heap_solids(growth_trial* trial) {
    add_solids(trial, 0);
}

static void press_solids(growth_trial* trial) {
    add_solids(trial, 12);
    cy_add(trial->world, cy_spawn_at(trial->world, cy_vec(0, -16)), cy_collider, .size = {1e5f, 20},
           .solid = true, .fixed = true);
}

static void ask_around(growth_trial* trial) {
    cy_actor found[8];
    for (int i = 0; i < trial->count; i++) {
        cy_vec2 place = place_of(i, 10);
        cy_query_circle(trial->world, place, 20, 0, found, 8);
        cy_query_nearest(trial->world, place, INFINITY, 0, found, 8);
        cy_query_ray(trial->world, cy_vec(place.x + 5, place.y + 5), cy_vec(1e4f, 2e4f), 0);
    }
}

static void seat_riders(growth_trial* trial) {
    for (int i = 0; i < trial->count; i++) {
        cy_add(trial->world, cy_spawn_at(trial->world, place_of(i, 64)), cy_platform, 32,
               .velocity = {20, 0});
        cy_actor rider = cy_spawn_at(trial->world, place_of(i, 64));
        cy_add(trial->world, rider, cy_body, .size = {12, 14});
        cy_add(trial->world, rider, cy_runner, 0);
    }
    step(trial);
}

static void check_riders(growth_trial* trial) {
    for (cy_cursor each = cy_all(trial->world, cy_body); cy_next(&each);) {
        trial->failure = ((cy_body*)each.data)->grounded ? trial->failure : "a rider fell";
    }
}

static void lay_tiles(growth_trial* trial) {
    cy_actor layer = cy_spawn_tilemap(
        trial->world,
        &(cy_tilemap_def){.tileset = "rock", .columns = ROW, .rows = trial->count / ROW, .solid = true});
    for (int i = 0; i < trial->count; i++) {
        cy_tilemap_set(trial->world, layer, i % ROW, i / ROW, i % 2);
    }
}

void growth_movement(bench* run) {
    static const growth_case cases[] = {
        {"Colliders that touch their neighbours", 1000, &game, scatter, step},
        {"A pile whose masks exclude each other", 1000, &game, pile, step},
        {"A pile of solids at one point", 1000, &game, heap_solids, step},
        {"A pile of solids pressed on a wall", 1000, &game, press_solids, step},
        {"A query, the nearest and a ray for each", 1000, &game, scatter, ask_around},
        {"Platforms, each with a rider", 500, &game, seat_riders, step, check_riders},
        {"Set tiles", 10000, &game, .run = lay_tiles},
    };
    growth_measure(run, cases, CY_COUNT(cases));
}
