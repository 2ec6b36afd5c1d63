// Platforms: their own moves, where they are found, and carrying when something else has moved them.
#include <stdlib.h>

#include "sim/movement/movement.h"
#include "sim/world/parts.h"

static cy_vec2 place_of(const cy_world* world, uint32_t slot) {
    return ((const cy_transform*)cy_pool_find(world->transforms, slot))->position;
}

static cy_vec2 trail_or_place(const cy_world* world, cy_trail_kind kind, uint32_t slot) {
    const cy_trail* trail = cy_trail_of(world, kind, slot);
    return trail && cy_vec_is_finite(trail->from) ? trail->from : place_of(world, slot);
}

static cy_ledge ledge_of(const cy_world* world, uint32_t index, cy_platform_view view) {
    const cy_platform* platform = cy_pool_item(world->platforms, index);
    uint32_t slot = world->platforms->slots[index];
    cy_vec2 top = place_of(world, slot);
    cy_vec2 moved = {0, 0};
    if (view == CY_PLATFORMS_MOVING) {
        top = trail_or_place(world, CY_TRAIL_CARRIED, slot);
        moved = platform->moved;
    } else if (view != CY_PLATFORMS_STILL) {
        cy_trail_kind kind = view == CY_PLATFORMS_DRIFTING ? CY_TRAIL_CARRIED : CY_TRAIL_SETTLED;
        moved = cy_vec_sub(top, trail_or_place(world, kind, slot));
    }
    return (cy_ledge){world->actors.items[slot].handle, top.x - platform->width / 2,
                      top.x + platform->width / 2, top.y, moved};
}

static cy_bounds covered_by(const cy_ledge* ledge) {
    return cy_bounds_around((ledge->left + ledge->right - ledge->moved.x) / 2,
                            ledge->top - ledge->moved.y / 2,
                            (fabsf(ledge->right - ledge->left) + fabsf(ledge->moved.x)) / 2,
                            fabsf(ledge->moved.y) / 2 + CY_ONE_WAY_DEPTH);
}

// One that is nowhere holds nothing, whether or not there are enough platforms for an index to leave it out.
bool cy_ledge_at(const cy_world* world, uint32_t index, cy_platform_view view, cy_ledge* ledge) {
    if (world->platforms->states[index]) {
        return false;
    }
    *ledge = ledge_of(world, index, view);
    return cy_is_alive(world, ledge->actor) && cy_bounds_are_finite(covered_by(ledge));
}

// All that it covers, in any view.
static cy_proxy proxy_of(const cy_world* world, uint32_t index) {
    cy_bounds all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int view = CY_PLATFORMS_MOVING; view <= CY_PLATFORMS_SETTLING; view++) {
        cy_ledge ledge = ledge_of(world, index, (cy_platform_view)view);
        cy_bounds covered = covered_by(&ledge);
        all = cy_bounds_are_finite(covered) ? cy_bounds_union(all, covered) : all;
    }
    return (cy_proxy){all, cy_bounds_are_finite(all), 1};
}

static void make_proxies(const cy_world* world, uint32_t first, uint32_t end, cy_proxy* proxies) {
    for (uint32_t index = first; index < end; index++) {
        *proxies++ =
            world->platforms->states[index] == CY_ITEM_REMOVED ? (cy_proxy){0} : proxy_of(world, index);
    }
}

static int by_place(const void* a, const void* b) {
    return (*(const uint32_t*)a > *(const uint32_t*)b) - (*(const uint32_t*)a < *(const uint32_t*)b);
}

cy_nearby cy_platforms_near(const cy_world* world, cy_edges area) {
    static const cy_index_def index = {CY_PLATFORM_INDEX, &cy_platform_type, make_proxies};
    cy_nearby nearby =
        cy_index_near(world, &index, (cy_bounds){area.left, area.top, area.right, area.bottom}, 1);
    if (nearby.items && nearby.count > 1) {
        qsort(nearby.items, nearby.count, sizeof *nearby.items, by_place);
    }
    return nearby;
}

cy_vec2 cy_body_carried(const cy_world* world, const cy_body* body, cy_platform_view view) {
    uint32_t index = body->grounded && cy_record_of(world, body->hit_y.actor)
                         ? cy_pool_index(world->platforms, cy_slot_of(body->hit_y.actor))
                         : CY_NO_INDEX;
    return index == CY_NO_INDEX ? cy_vec(0, 0) : ledge_of(world, index, view).moved;
}

// It stops at each end for the rest of that step, so that it never drifts off its line.
static cy_vec2 shuttle(cy_platform* platform, cy_vec2 position, float seconds) {
    cy_vec2 end = platform->returning ? platform->from : platform->to;
    cy_vec2 way = cy_vec_sub(end, position);
    platform->velocity = cy_vec_scale(cy_vec_normalize(way), platform->speed);
    if (cy_vec_length(way) > platform->speed * seconds) {
        return cy_vec_add(position, cy_vec_scale(platform->velocity, seconds));
    }
    platform->returning = !platform->returning;
    return end;
}

void cy_platform_move(cy_world* world, cy_actor actor) {
    cy_platform* platform = cy_get(world, actor, cy_platform);
    if (!platform) {
        return;
    }
    cy_transform* transform = cy_get(world, actor, cy_transform);
    cy_vec2 before = transform->position;
    float seconds = cy_dt(world);
    transform->position = platform->speed > 0 ? shuttle(platform, before, seconds)
                                              : cy_vec_add(before, cy_vec_scale(platform->velocity, seconds));
    platform->moved = cy_vec_sub(transform->position, before);
    cy_trail* trail = cy_trail_of(world, CY_TRAIL_CARRIED, cy_slot_of(actor));
    if (trail) {
        trail->from = cy_vec_add(transform->position, cy_vec_sub(trail->from, before));
    }
}

static void start_platform(cy_world* world, cy_actor self, void* data) {
    (void)data;
    cy_trail_forget(world, CY_TRAIL_CARRIED, cy_slot_of(self));
    if (!cy_trails_reach(world, CY_TRAIL_CARRIED, (size_t)cy_slot_of(self) + 1)) {
        cy_refuse_memory(world, "platforms");
    }
}

static void update_platform(cy_world* world, cy_actor self, void* data) {
    const cy_platform* platform = data;
    if (!platform->manual) {
        cy_platform_move(world, self);
    }
}

CY_COMPONENT(cy_platform, .phase = CY_PHASE_INTEGRATE, .needs = {&cy_transform_type}, .start = start_platform,
             .update = update_platform);

static bool is_behind(const cy_world* world, uint32_t slot) {
    const cy_trail* trail = cy_trail_of(world, CY_TRAIL_CARRIED, slot);
    cy_vec2 place = place_of(world, slot);
    return !trail || trail->from.x != place.x || trail->from.y != place.y;
}

void cy_platforms_carry(cy_world* world) {
    const cy_pool* pool = world->platforms;
    uint32_t slots = 0;
    for (uint32_t index = 0; index < pool->count; index++) {
        if (pool->states[index] != CY_ITEM_REMOVED && is_behind(world, pool->slots[index])) {
            slots = pool->slots[index] < slots ? slots : pool->slots[index] + 1;
        }
    }
    if (!slots) {
        return;
    }
    for (uint32_t index = 0; index < world->bodies->count; index++) {
        if (!world->bodies->states[index]) {
            cy_body_drift(world, world->bodies->slots[index], cy_pool_item(world->bodies, index));
        }
    }
    if (!cy_trails_reach(world, CY_TRAIL_CARRIED, slots)) {
        cy_refuse_memory(world, "platforms");
        return;
    }
    for (uint32_t index = 0; index < pool->count; index++) {
        if (pool->states[index] != CY_ITEM_REMOVED && pool->slots[index] < slots) {
            cy_trail_leave(world, CY_TRAIL_CARRIED, pool->slots[index]);
        }
    }
    cy_indexes_drop(world);
    cy_family_follow(world);
}
