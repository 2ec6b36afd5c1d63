// Chasers: each follows its field, and gives room to those around it.
//
// Of two that are close, the one nearer the goal is pushed less, so no pressure builds up toward a goal or a
// gap. In a narrow gap it is hardly pushed at all, or an arch would form there and stand.
#include <string.h>

#include "sim/paths/field.h"

static const float usual_spacing = 1.3f; // times the size
static const float repulsion = 16;       // in full speeds, between two at the same place
static const float leaders_share = 0.7f, leaders_share_in_gap = 0.1f;
static const float reaction_seconds = 1.0f / 15; // which keeps a crowd from trembling

enum {
    MOST_NEIGHBOURS = 32, // in each of two rows, so that a heap costs no more than a crowd
    PUSH_UNITS = 1 << 12, // pushes are added up as integers, so that their order does not matter
};

// What the pairs need of a chaser comes first.
typedef struct cy_pace {
    cy_vec2 middle;
    float spacing, left;
    float share; // of a push, when it leads
    int32_t push[2];
    uint32_t id;
    cy_vec2 flow;
    float to_goal;
    bool is_near_walls;
} cy_pace;

// Chasers that follow each other mostly have the same field.
typedef struct open_field {
    cy_actor actor;
    cy_field_cache* cache;
    float spacing;
} open_field;

static inline void use_field(const cy_world* world, open_field* field, cy_actor actor) {
    if (actor == field->actor) {
        return;
    }
    *field = (open_field){actor, cy_field_open(world, actor)};
    const cy_flow_field* def = cy_get(world, actor, cy_flow_field);
    if (field->cache) {
        float spacing = def->spacing != 0 ? def->spacing : usual_spacing * cy_max(def->size.x, def->size.y);
        field->spacing = spacing > 0 && isfinite(spacing) ? spacing : 0;
    }
}

static void find_flows(const cy_world* world, cy_ways_cache* ways, const cy_pool* pool) {
    open_field field = {0};
    for (uint32_t index = 0; index < pool->active; index++) {
        ways->crowd.proxies.items[index].layer = 0;
        if (pool->states[index]) {
            continue;
        }
        uint32_t slot = pool->slots[index];
        use_field(world, &field, ((const cy_chaser*)cy_pool_item(pool, index))->field);
        const cy_transform* transform = cy_pool_find(world->transforms, slot);
        cy_vec2 middle = cy_middle_of(cy_pool_find(world->bodies, slot), transform->position);
        cy_bearing bearing = field.cache ? cy_field_bearing(world, field.cache, middle) : (cy_bearing){0};
        ways->paces.items[index] = (cy_pace){middle,
                                             field.spacing,
                                             bearing.left,
                                             bearing.is_hemmed_in ? leaders_share_in_gap : leaders_share,
                                             .id = (uint32_t)cy_actor_id(world->actors.items[slot].handle),
                                             .flow = bearing.flow.direction,
                                             .to_goal = bearing.to_goal,
                                             .is_near_walls = field.cache && !bearing.is_in_the_open};
        cy_bounds bounds = cy_bounds_around(middle.x, middle.y, field.spacing / 2, field.spacing / 2);
        ways->crowd.proxies.items[index] =
            (cy_proxy){bounds, field.spacing > 0 && cy_bounds_are_finite(bounds), 1};
    }
}

static void find_pushes(cy_ways_cache* ways) {
    cy_pace* paces = ways->paces.items;
    for (size_t i = 0; i < ways->crowd.candidates.count; i++) {
        cy_candidate pair = ways->crowd.candidates.items[i];
        cy_pace *a = &paces[pair.a], *b = &paces[pair.b];
        float spacing = (a->spacing + b->spacing) / 2;
        cy_vec2 gap = cy_vec_sub(b->middle, a->middle);
        if (cy_vec_dot(gap, gap) <= 1e-6f * spacing * spacing) { // they part in a direction of their own
            gap = cy_vec_rotate(cy_vec(0.01f * spacing, 0), (float)((a->id + b->id) % 1024));
            gap = cy_vec_scale(gap, pair.a < pair.b ? 1 : -1);
        }
        float distance = sqrtf(cy_vec_dot(gap, gap));
        gap = cy_vec_scale(gap, cy_clamp((spacing - distance) / (spacing * distance), 0, 1e30f) * PUSH_UNITS);
        int b_leads = (b->left < a->left) | ((b->left == a->left) & (pair.b < pair.a));
        const float shares[] = {a->share, 1, b->share};
        a->push[0] -= (int32_t)(gap.x * shares[b_leads]);
        a->push[1] -= (int32_t)(gap.y * shares[b_leads]);
        b->push[0] += (int32_t)(gap.x * shares[b_leads + 1]);
        b->push[1] += (int32_t)(gap.y * shares[b_leads + 1]);
    }
}

static cy_vec2 velocity_of(const cy_chaser* chaser, const cy_pace* pace, float seconds) {
    float stride = chaser->speed * seconds;
    cy_vec2 push = cy_vec_scale(cy_vec((float)pace->push[0], (float)pace->push[1]), repulsion / PUSH_UNITS);
    cy_vec2 way =
        cy_vec_add(cy_vec_scale(pace->flow, pace->to_goal < stride ? pace->to_goal / stride : 1), push);
    cy_vec2 velocity = cy_vec_scale(way, chaser->speed);
    if (pace->to_goal == INFINITY || pace->push[0] | pace->push[1]) {
        velocity = cy_vec_lerp(chaser->velocity, velocity, seconds / (seconds + reaction_seconds));
    }
    float speed = sqrtf(cy_vec_dot(velocity, velocity)), most = fabsf(chaser->speed);
    return speed > 0 && isfinite(speed) ? cy_vec_scale(velocity, cy_min(most / speed, 1)) : cy_vec(0, 0);
}

// One that nothing else stops is not pushed off the field.
static cy_vec2 keep_to_field(const cy_field_cache* field, cy_vec2 middle, cy_vec2 step) {
    const cy_vec2 tries[] = {step, {step.x, 0}, {0, step.y}};
    for (size_t i = 0; i < CY_COUNT(tries); i++) {
        if (cy_field_is_open_at(field, cy_vec_add(middle, tries[i]))) {
            return tries[i];
        }
    }
    return cy_field_is_open_at(field, middle) ? cy_vec(0, 0) : step;
}

static void move_chasers(cy_world* world, const cy_ways_cache* ways, const cy_pool* pool) {
    float seconds = cy_dt(world);
    open_field field = {0};
    for (uint32_t index = 0; index < pool->active; index++) {
        if (pool->states[index]) {
            continue;
        }
        const cy_pace* pace = &ways->paces.items[index];
        cy_chaser* chaser = cy_pool_item(pool, index);
        chaser->velocity = velocity_of(chaser, pace, seconds);
        cy_body* body = cy_pool_find(world->bodies, pool->slots[index]);
        if (body) {
            body->velocity = chaser->velocity;
            continue;
        }
        cy_vec2 step = cy_vec_scale(chaser->velocity, seconds);
        if (pace->is_near_walls) {
            use_field(world, &field, chaser->field);
            step = field.cache ? keep_to_field(field.cache, pace->middle, step) : step;
        }
        ((cy_transform*)cy_pool_find(world->transforms, pool->slots[index]))->position =
            cy_vec_add(pace->middle, step);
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
