#include "sim/movement/riders.h"

#include "base/sort.h"
#include "sim/contact/contacts.h"
#include "sim/tiles/terrain.h"

enum {
    FEW_PLATFORMS = 8, // up to this many, looking at each is quicker
    BODIES = 1,        // the layers of the proxies
    PLATFORMS = 2,
    BODY_SHIFT = 32,
};

cy_stride cy_stride_of(const cy_world* world, const cy_body* body) {
    const cy_platform* platform = body->grounded ? cy_get(world, body->hit_y.actor, cy_platform) : NULL;
    cy_vec2 carried = platform ? platform->moved : cy_vec(0, 0);
    cy_vec2 step = cy_vec_scale(body->velocity, cy_dt(world));
    step.x += carried.x;
    step.y += step.y >= 0 ? cy_max(carried.y, 0) : 0;
    return (cy_stride){step, 2 * fabsf(step.x) + fabsf(step.y) + fabsf(carried.y) + body->corner};
}

// The body's size is slack for the ground that it clings to.
static float reach_of(const cy_world* world, const cy_body* body) {
    return body ? 2 * fabsf(cy_stride_of(world, body).margin) + fabsf(body->size.x) + fabsf(body->size.y) : 0;
}

static cy_proxy proxy_at(const cy_world* world, const cy_pool* pool, uint32_t index, const cy_pool* bodies) {
    if (pool->states[index]) {
        return (cy_proxy){0};
    }
    uint32_t slot = pool->slots[index];
    cy_vec2 at = ((const cy_transform*)cy_pool_find(world->transforms, slot))->position;
    float reach = reach_of(world, cy_pool_find(bodies, slot)) + CY_ONE_WAY_DEPTH;
    reach += (fabsf(at.x) + fabsf(at.y)) / (1 << 16); // and more than a terrain's skin
    cy_proxy proxy = {cy_bounds_around(at.x, at.y, reach, reach), BODIES, PLATFORMS};
    if (pool != bodies) {
        const cy_platform* platform = cy_pool_item(pool, index);
        cy_vec2 half = {fabsf(platform->width) / 2, fabsf(platform->moved.y)};
        proxy = (cy_proxy){cy_bounds_around(at.x, at.y, half.x + reach, half.y + reach), PLATFORMS, BODIES};
    }
    return proxy;
}

// It borrows the scratch of contacts, which come later in the step.
static bool pair_up(cy_world* world, const cy_pool* bodies, const cy_pool* platforms) {
    cy_collision* collision = world->collision;
    cy_broad* broad = &collision->broad;
    if (!cy_broad_reserve(broad, (size_t)bodies->count + platforms->count)) {
        return false;
    }
    broad->proxies.count = (size_t)bodies->count + platforms->count;
    for (uint32_t i = 0; i < broad->proxies.count; i++) {
        broad->proxies.items[i] = i < bodies->count ? proxy_at(world, bodies, i, bodies)
                                                    : proxy_at(world, platforms, i - bodies->count, bodies);
        if (!cy_bounds_are_finite(broad->proxies.items[i].bounds)) {
            return false;
        }
    }
    if (!cy_broad_find(broad) ||
        !cy_array_reserve(world->allocator, &collision->keys, 2 * broad->candidates.count)) {
        return false;
    }
    uint64_t* keys = collision->keys.items;
    collision->keys.count = broad->candidates.count;
    for (size_t i = 0; i < collision->keys.count; i++) {
        cy_candidate pair = broad->candidates.items[i];
        uint32_t body = pair.a < pair.b ? pair.a : pair.b;
        keys[i] = (uint64_t)body << BODY_SHIFT | (pair.a + pair.b - body - bodies->count);
    }
    cy_sort_keys(keys, keys + collision->keys.count, collision->keys.count);
    return true;
}

cy_near_platforms cy_platforms_near(cy_world* world, cy_actor body) {
    const cy_pool* bodies = cy_pool_of(world, &cy_body_type);
    const cy_pool* platforms = cy_pool_of(world, &cy_platform_type);
    cy_collision* collision = world->collision;
    cy_riders* riders = &collision->riders;
    if (riders->pass != world->pass) {
        *riders = (cy_riders){world->pass, 0,
                              platforms->count > FEW_PLATFORMS && pair_up(world, bodies, platforms)};
    }
    if (!riders->are_paired) {
        return (cy_near_platforms){0};
    }
    const uint64_t* keys = collision->keys.items;
    uint32_t index = cy_pool_index(bodies, cy_slot_of(body));
    while (riders->next < collision->keys.count && keys[riders->next] >> BODY_SHIFT < index) {
        riders->next++;
    }
    size_t first = riders->next;
    while (riders->next < collision->keys.count && keys[riders->next] >> BODY_SHIFT == index) {
        riders->next++;
    }
    return (cy_near_platforms){keys + first, riders->next - first};
}
