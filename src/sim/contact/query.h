// What queries of areas and casts share.
#ifndef COYOTE_SIM_CONTACT_QUERY_H
#define COYOTE_SIM_CONTACT_QUERY_H

#include "sim/contact/index.h"

extern const cy_index_def cy_collider_index;

typedef void cy_figure_visitor(void* search, cy_actor actor, const cy_figure* figure);

// Visits, in no order that means anything, each collider that takes part and may touch the area.
static inline void cy_visit_colliders(const cy_world* world, cy_bounds area, uint32_t mask,
                                      cy_figure_visitor* visit, void* search) {
    const cy_pool* pool = world->colliders;
    mask = mask ? mask : UINT32_MAX;
    cy_nearby nearby = cy_index_near(world, &cy_collider_index, area, mask);
    for (uint32_t i = 0; i < nearby.count; i++) {
        uint32_t index = cy_nearby_item(nearby, i);
        const cy_collider* collider = cy_pool_item(pool, index);
        if (pool->states[index] || !(collider->layer & mask)) {
            continue;
        }
        const cy_actor_record* record = &world->actors.items[pool->slots[index]];
        const cy_transform* transform = cy_pool_find(world->transforms, pool->slots[index]);
        if (!nearby.items) {
            cy_bounds bounds = cy_collider_bounds(collider, transform);
            if (!cy_bounds_touch(area, bounds) || !cy_bounds_are_finite(bounds)) {
                continue;
            }
        }
        if (!(record->flags & CY_ACTOR_DYING)) {
            cy_figure figure = cy_figure_in(world, pool->slots[index], collider, transform);
            visit(search, record->handle, &figure);
        }
    }
}

#endif
