// Transforms, and what they were when the step began.
#include <string.h>

#include "sim/world/parts.h"

const char* const cy_trail_names[] = {"swept_from", "settled_at", "carried_from"};

static void start_transform(cy_world* world, cy_actor self, void* data) {
    (void)world;
    (void)self;
    cy_transform* transform = data;
    if (transform->scale.x == 0 && transform->scale.y == 0) {
        transform->scale = cy_vec(1, 1);
    }
}

CY_COMPONENT(cy_transform, .start = start_transform);

// Swept colliders need to know where everything was, so a world with colliders copies these even unseen.
bool cy_transforms_remember(cy_world* world) {
    const cy_pool* pool = world->transforms;
    world->camera_before = *world->camera;
    world->camera_jumped = false;
    world->before.count = 0;
    if (world->unseen && world->colliders->count == 0) {
        return true;
    }
    if (!cy_array_reserve(world->allocator, &world->before, pool->count)) {
        return false;
    }
    for (uint32_t index = 0; index < pool->count; index += CY_PAGE_ITEMS) {
        memcpy(world->before.items + index, cy_pool_item(pool, index),
               cy_pool_page_run(index, pool->count) * sizeof(cy_transform));
    }
    world->before.count = pool->count;
    return true;
}

void cy_transform_forget_way(cy_world* world, uint32_t slot) {
    uint32_t index = cy_pool_index(world->transforms, slot);
    if (index < world->before.count) {
        world->before.items[index] = *(const cy_transform*)cy_pool_item(world->transforms, index);
    }
    if (slot < world->smoothing.nudges.count) {
        world->smoothing.nudges.items[slot].actor = 0;
    }
    for (int kind = 0; kind < CY_TRAIL_KINDS; kind++) {
        cy_trail* trail = cy_trail_of(world, (cy_trail_kind)kind, slot);
        if (trail) {
            trail->from = cy_position(world, trail->actor);
        }
    }
    if (cy_pool_find(world->colliders, slot)) {
        cy_trail_forget(world, CY_TRAIL_SETTLED, slot); // it may have been put inside a wall
    }
    if (world->camera->target == cy_actor_in_slot(world, slot) && !(world->camera->lag > 0)) {
        world->camera_jumped = true;
    }
}

bool cy_trails_reach(cy_world* world, cy_trail_kind kind, size_t slots) {
    size_t count = world->trails[kind].count;
    if (slots <= count) {
        return true;
    }
    if (!cy_array_reserve(world->allocator, &world->trails[kind], slots)) {
        return false;
    }
    memset(world->trails[kind].items + count, 0, (slots - count) * sizeof(cy_trail));
    world->trails[kind].count = slots;
    return true;
}

void cy_trail_forget(cy_world* world, cy_trail_kind kind, uint32_t slot) {
    if (slot < world->trails[kind].count) {
        world->trails[kind].items[slot] = (cy_trail){0};
    }
}

cy_vec2 cy_position(const cy_world* world, cy_actor actor) {
    const cy_transform* transform = cy_get(world, actor, cy_transform);
    return transform ? transform->position : cy_vec(0, 0);
}

cy_result cy_teleport(cy_world* world, cy_actor actor, cy_vec2 position) {
    cy_transform* transform = cy_get(world, actor, cy_transform);
    if (!transform) {
        return cy_refuse(world, cy_is_alive(world, actor) ? CY_COMPONENT_MISSING : CY_ACTOR_GONE,
                         "actor %llu has no cy_transform to teleport",
                         (unsigned long long)cy_actor_id(actor));
    }
    transform->position = position;
    cy_transform_forget_way(world, cy_slot_of(actor));
    cy_family_teleport_children(world, cy_slot_of(actor));
    return CY_OK;
}

static bool all_zero(const uint8_t* bytes, uint32_t count) {
    static const uint8_t zeros[CY_PAGE_ITEMS] = {0};
    return memcmp(bytes, zeros, count) == 0;
}

uint32_t cy_transform_run(const cy_world* world, const cy_pool* pool, uint32_t index, uint32_t end,
                          cy_transform** transforms) {
    enum {
        SHORT_RUN = 4 // those that end sooner are not worth a call of memcmp
    };
    if (pool->states[index]) {
        return 0;
    }
    const cy_pool* places = world->transforms;
    uint32_t first = cy_pool_index(places, pool->slots[index]);
    uint32_t longest = cy_pool_page_run(index, index + cy_pool_page_run(first, places->count));
    longest = longest < end - index ? longest : end - index;
    *transforms = cy_pool_item(places, first);
    const uint32_t* slots = pool->slots + index;
    const uint32_t* others = places->slots + first;
    uint32_t count = 1;
    while (count < longest && slots[count] == others[count] &&
           !(pool->states[index + count] | places->states[first + count])) {
        if (++count == SHORT_RUN && memcmp(slots, others, longest * sizeof *slots) == 0 &&
            all_zero(pool->states + index, longest) && all_zero(places->states + first, longest)) {
            return longest;
        }
    }
    return count;
}

// Whether the page's transforms lie side by side from `first` on, all remembered or all not.
static bool lies_alongside(const cy_world* world, const cy_page* page, uint32_t first) {
    const cy_pool* pool = world->transforms;
    if (first == CY_NO_INDEX || cy_pool_page_run(first, pool->count) < page->count ||
        (first < world->before.count && first + page->count > world->before.count)) {
        return false;
    }
    return memcmp(pool->slots + first, page->slots, page->count * sizeof *page->slots) == 0 &&
           (pool->removed == 0 || memcmp(pool->states + first, page->states, page->count) == 0);
}

void cy_world_page_transforms(const cy_world* world, const cy_page* page, cy_page_transforms* transforms) {
    const cy_pool* pool = world->transforms;
    uint32_t first = cy_pool_index(pool, page->slots[0]);
    bool is_smoothing = cy_is_smoothing(world);
    if (!is_smoothing && lies_alongside(world, page, first)) {
        transforms->now = cy_pool_item(pool, first);
        transforms->before = first < world->before.count ? world->before.items + first : transforms->now;
        return;
    }
    for (uint32_t i = 0; i < page->count; i++) {
        uint32_t index = cy_pool_index(pool, page->slots[i]);
        cy_transform now =
            index == CY_NO_INDEX ? (cy_transform){0} : *(cy_transform*)cy_pool_item(pool, index);
        transforms->spare[0][i] = now;
        transforms->spare[1][i] = index < world->before.count ? world->before.items[index] : now;
        if (is_smoothing) {
            cy_nudge_transform(world, page->slots[i], 1, &transforms->spare[0][i]);
            cy_nudge_transform(world, page->slots[i], 0, &transforms->spare[1][i]);
        }
    }
    transforms->now = transforms->spare[0];
    transforms->before = transforms->spare[1];
}

static cy_transform transform_between(const cy_world* world, cy_actor actor, float fraction) {
    uint32_t index = cy_pool_index(world->transforms, cy_slot_of(actor));
    if (index == CY_NO_INDEX || !cy_record_of(world, actor)) {
        return (cy_transform){0};
    }
    const cy_transform* now = cy_pool_item(world->transforms, index);
    if (index >= world->before.count || !(fraction < 1)) {
        return *now;
    }
    const cy_transform* before = &world->before.items[index];
    cy_transform between = {
        .position = cy_vec_lerp(before->position, now->position, fraction),
        .rotation = cy_angle_between(before->rotation, now->rotation, fraction),
        .scale = cy_vec(cy_scale_between(before->scale.x, now->scale.x, fraction),
                        cy_scale_between(before->scale.y, now->scale.y, fraction)),
    };
    bool is_finite =
        cy_vec_is_finite(between.position) && isfinite(between.rotation) && cy_vec_is_finite(between.scale);
    return is_finite ? between : *now;
}

cy_transform cy_transform_at(const cy_world* world, cy_actor actor, float fraction) {
    cy_transform transform = transform_between(world, actor, fraction);
    if (cy_is_smoothing(world) && cy_record_of(world, actor)) {
        cy_nudge_transform(world, cy_slot_of(actor), fraction, &transform);
    }
    return transform;
}
