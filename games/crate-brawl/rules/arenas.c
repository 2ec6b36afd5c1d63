// The three arenas. Only rock stays; a joint that can break is also cut by a bomb.
#include "rules/rules.h"

#define CRATE_SIDE 21.0f
#define STRONG 2e8f

static void add_rock(cy_world* world, float left, float right, float top) {
    add_thing(world, ROCK, cy_vec((left + right) / 2, (top + 440) / 2), cy_vec(right - left, 440 - top));
}

static cy_actor add_plank(cy_world* world, float x, float top, float length) {
    return add_thing(world, PLANK, cy_vec(x, top + 4), cy_vec(length, 8));
}

static void add_tower(cy_world* world, Stuff stuff, float x, float ground, int height) {
    float side = stuff == STONE ? 26 : CRATE_SIDE;
    for (int i = 0; i < height; i++) {
        add_thing(world, stuff,
                  cy_vec(x + (stuff == CRATE ? (float)(i % 2) * 2 : 0), ground - side * ((float)i + 0.5f)),
                  cy_vec(side, side));
    }
}

static void add_rope(cy_world* world, cy_vec2 top, cy_actor load, cy_vec2 end) {
    cy_spawn_joint(world, CY_DISTANCE, 0, load, top, .end = end, .limited = true,
                   .high = cy_vec_length(cy_vec_sub(end, top)), .breaks_at = STRONG);
}

// It hangs as a parabola from the start.
static void add_bridge(cy_world* world, float left, float right, float y, int planks) {
    cy_actor last = 0;
    cy_vec2 from = {left, y};
    for (int i = 1; i <= planks; i++) {
        float share = (float)i / (float)planks;
        cy_vec2 to = {cy_lerp(left, right, share), y + 56 * share * (1 - share)}, way = cy_vec_sub(to, from);
        cy_actor plank =
            add_thing(world, PLANK, cy_vec_lerp(from, to, 0.5f), cy_vec(cy_vec_length(way) - 2, 8));
        cy_get(world, plank, cy_transform)->rotation = cy_atan2(way.y, way.x);
        cy_spawn_joint(world, CY_HINGE, last, plank, from, .breaks_at = STRONG);
        last = plank;
        from = to;
    }
    cy_spawn_joint(world, CY_HINGE, 0, last, from, .breaks_at = STRONG);
}

static void build_gorge(cy_world* world) {
    add_rock(world, 56, 200, 246);
    add_rock(world, 440, 584, 246);
    add_bridge(world, 201, 439, 250, 10);
    cy_actor swing = add_plank(world, 320, 168, 110);
    for (int side = -1; side <= 1; side += 2) {
        add_rope(world, cy_vec(320 + 70 * (float)side, -30), swing, cy_vec(320 + 50 * (float)side, 170));
        add_tower(world, CRATE, 319 + 246 * (float)side, 246, 4);
        add_tower(world, CRATE, 319 + 222 * (float)side, 246, 2);
    }
    add_tower(world, CRATE, 319, 168, 2);
}

static void build_docks(cy_world* world) {
    add_rock(world, 304, 336, 256);
    cy_actor seesaw = add_plank(world, 320, 226, 220);
    cy_spawn_joint(world, CY_HINGE, 0, seesaw, {320, 234}, .hertz = 0.7f, .damping = 0.4f, .limited = true,
                   .low = -0.4f, .high = 0.4f);
    add_tower(world, CRATE, 319, 226, 3);
    for (int side = -1; side <= 1; side += 2) {
        float x = 320 + 205 * (float)side;
        add_rock(world, x - 14, x + 14, 268);
        for (int end = -1; end <= 1; end += 2) {
            cy_spawn_joint(world, CY_WELD, 0, add_plank(world, x + 38 * (float)end, 259, 75),
                           {x + 10 * (float)end, 263}, .hertz = 14, .damping = 0.7f, .breaks_at = STRONG);
        }
        add_tower(world, BARREL, x, 259, 1);
        add_tower(world, CRATE, x + 58 * (float)side, 259, 3);
    }
}

static void build_ruins(cy_world* world) {
    for (int i = 0; i < 4; i++) {
        float x = 110 + 140 * (float)i;
        add_rock(world, x - 34, x + 34, 300);
        add_tower(world, STONE, x, 300, 2);
        if (i) {
            add_plank(world, x - 70, 240, 138);
        }
    }
    for (int side = -1; side <= 1; side += 2) {
        add_tower(world, CRATE, 319 + 200 * (float)side, 240, 3);
        add_tower(world, CRATE, 319 + 70 * (float)side, 240, 2);
    }
    cy_actor ball = add_thing(world, BALL, cy_vec(140, 118), cy_vec(34, 34));
    add_rope(world, cy_vec(320, -30), ball, cy_position(world, ball));
}

const Arena arenas[ARENAS] = {
    {"Rope Gorge", build_gorge, {{140, 246}, {500, 246}, {182, 246}, {458, 246}}},
    {"See-saw Docks", build_docks, {{88, 259}, {552, 259}, {165, 259}, {475, 259}}},
    {"Wrecker's Ruins", build_ruins, {{155, 240}, {485, 240}, {215, 240}, {425, 240}}},
};
