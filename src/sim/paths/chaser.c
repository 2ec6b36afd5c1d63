// Chasers: each follows its field, and gives room to those around it.
#include <string.h>

#include "sim/paths/field.h"

static const float usual_spacing = 1.3f; // times the size
static const float repulsion = 4;        // in full speeds, between two at the same place
// One gives way to those ahead of it and hardly to those behind. So no pressure builds up toward a goal or a
// gap, which is what would jam a crowd.
static const float share_from_behind = 0.25f;

enum {
    MOST_NEIGHBOURS = 32, // in each of two rows, so that a heap costs no more than a crowd
    PUSH_UNITS = 1 << 12, // pushes are added up as integers, so that their order does not matter
};

typedef struct cy_pace {
    cy_vec2 middle, flow;
    float spacing;
    float to_goal;
    int32_t push[2];
    uint32_t id;
} cy_pace;

static float spacing_of(const cy_flow_field* field) {
    float spacing =
        field->spacing != 0 ? field->spacing : usual_spacing * cy_max(field->size.x, field->size.y);
    return spacing > 0 && isfinite(spacing) ? spacing : 0;
}

static void find_flows(cy_world* world, cy_ways_cache* ways, const cy_pool* pool) {
    cy_actor opened = 0;
    cy_field_cache* field = NULL;
    float spacing = 0;
    for (uint32_t index = 0; index < pool->active; index++) {
        ways->crowd.proxies.items[index].layer = 0;
        if (pool->states[index]) {
            continue;
        }
        const cy_chaser* chaser = cy_pool_item(pool, index);
        if (chaser->field != opened) {
            opened = chaser->field;
            field = cy_field_open(world, opened);
            spacing = field ? spacing_of(cy_get(world, opened, cy_flow_field)) : 0;
        }
        const cy_transform* transform = cy_pool_find(world->transforms, pool->slots[index]);
        cy_pace* pace = &ways->paces.items[index];
        *pace = (cy_pace){cy_middle_of(cy_pool_find(world->bodies, pool->slots[index]), transform->position),
                          .spacing = spacing,
                          .id = (uint32_t)cy_actor_id(world->actors.items[pool->slots[index]].handle)};
        if (field) {
            pace->flow = cy_field_flow(world, field, pace->middle, &pace->to_goal).direction;
        }
        cy_bounds bounds = cy_bounds_around(pace->middle.x, pace->middle.y, spacing / 2, spacing / 2);
        ways->crowd.proxies.items[index] = (cy_proxy){bounds, spacing > 0 && cy_bounds_are_finite(bounds), 1};
    }
}

static inline void add_push(cy_pace* pace, cy_vec2 push) {
    float share = cy_vec_dot(push, pace->flow) > 0 ? share_from_behind : 1;
    pace->push[0] += (int32_t)(push.x * share);
    pace->push[1] += (int32_t)(push.y * share);
}

static void find_pushes(cy_ways_cache* ways) {
    for (size_t i = 0; i < ways->crowd.candidates.count; i++) {
        cy_candidate pair = ways->crowd.candidates.items[i];
        cy_pace* older = &ways->paces.items[pair.a < pair.b ? pair.a : pair.b];
        cy_pace* newer = &ways->paces.items[pair.a < pair.b ? pair.b : pair.a];
        cy_vec2 gap =
            cy_vec_scale(cy_vec_sub(newer->middle, older->middle), 2 / (older->spacing + newer->spacing));
        if (cy_vec_dot(gap, gap) < 1e-6f) { // they part in a direction of their own
            gap = cy_vec_rotate(cy_vec(0.01f, 0), (float)((newer->id * 7 + older->id) % 1024));
        }
        float distance = sqrtf(cy_vec_dot(gap, gap));
        cy_vec2 push = cy_vec_scale(gap, cy_max(1 / distance - 1, 0) * PUSH_UNITS);
        add_push(newer, push);
        add_push(older, cy_vec_scale(push, -1));
    }
}

static void move_chasers(cy_world* world, const cy_ways_cache* ways, const cy_pool* pool) {
    float seconds = cy_dt(world);
    for (uint32_t index = 0; index < pool->active; index++) {
        if (pool->states[index]) {
            continue;
        }
        const cy_pace* pace = &ways->paces.items[index];
        cy_chaser* chaser = cy_pool_item(pool, index);
        float stride = chaser->speed * seconds;
        cy_vec2 way = cy_vec_scale(pace->flow, pace->to_goal < stride ? pace->to_goal / stride : 1);
        way = cy_vec_add(
            way, cy_vec_scale(cy_vec((float)pace->push[0], (float)pace->push[1]), repulsion / PUSH_UNITS));
        chaser->velocity = cy_vec_scale(way, chaser->speed / cy_max(sqrtf(cy_vec_dot(way, way)), 1));
        cy_body* body = cy_pool_find(world->bodies, pool->slots[index]);
        if (body) {
            body->velocity = chaser->velocity;
        } else {
            cy_transform* transform = cy_pool_find(world->transforms, pool->slots[index]);
            transform->position = cy_vec_add(transform->position, cy_vec_scale(chaser->velocity, seconds));
        }
    }
    cy_indexes_drop(world);
}

// The first chaser's turn serves them all, since each needs to know where the others were.
static void chase(cy_world* world, cy_actor self, void* data) {
    (void)self, (void)data;
    cy_ways_cache* ways = world->caches.ways ? world->caches.ways : cy_ways_of(world);
    if (!ways || ways->chased_pass == world->pass) {
        return;
    }
    ways->chased_pass = world->pass;
    const cy_pool* pool = cy_pool_of(world, &cy_chaser_type);
    cy_broad* crowd = &ways->crowd;
    if (!cy_array_reserve(world->allocator, &ways->paces, pool->active) ||
        !cy_broad_reserve(crowd, pool->active)) {
        cy_refuse_memory(world, "chasers");
        return;
    }
    crowd->proxies.count = pool->active;
    crowd->partners[0] = 1;
    crowd->longest_range = MOST_NEIGHBOURS;
    memset(crowd->groups.items, 0, pool->active);
    find_flows(world, ways, pool);
    if (!cy_broad_find(crowd, SIZE_MAX)) {
        cy_refuse_memory(world, "chasers");
        return;
    }
    find_pushes(ways);
    move_chasers(world, ways, pool);
}

CY_COMPONENT(cy_chaser, .needs = {&cy_transform_type}, .update = chase);
