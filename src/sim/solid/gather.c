// Listing the solids, with where each starts and where it is going.
#include <string.h>

#include "sim/solid/solids.h"

static uint32_t parent_of(const cy_world* world, uint32_t slot) {
    uint32_t index = cy_pool_index(world->parents, slot);
    return index == CY_NO_INDEX || world->parents->states[index] ? CY_NO_INDEX
                                                                 : cy_kin_of(world, slot).parent;
}

// The first half of `roots` remembers the answers, so that a long rope is climbed once.
static uint32_t root_of(const cy_solids* all, uint32_t slot) {
    if (!all->roots.count) {
        return slot;
    }
    uint32_t* roots = all->roots.items;
    uint32_t top = slot;
    while (roots[top] == CY_NO_INDEX && parent_of(all->world, top) != CY_NO_INDEX) {
        top = parent_of(all->world, top);
    }
    uint32_t root = roots[top] == CY_NO_INDEX ? top : roots[top];
    for (; slot != top; slot = parent_of(all->world, slot)) {
        roots[slot] = root;
    }
    return root;
}

static bool is_wall(const cy_world* world, const cy_collider* collider, uint32_t slot, uint32_t root) {
    const cy_collider* own =
        root == slot ? collider : cy_enabled_item(world, world->colliders, cy_actor_in_slot(world, root));
    return collider->fixed || (own && own->solid && own->fixed);
}

// The second half of `roots` has each root's lead.
static void join_family(cy_solids* all, uint32_t number) {
    cy_solid* solid = &all->solids.items[number];
    uint32_t* lead = &all->roots.items[all->world->actors.count + solid->root];
    if (*lead == CY_NO_INDEX) {
        *lead = number;
    } else {
        solid->lead = *lead;
        solid->next_part = all->solids.items[*lead].next_part;
        all->solids.items[*lead].next_part = number;
    }
}

static void note_body(const cy_world* world, cy_solid* solid) {
    cy_actor root = cy_actor_in_slot(world, solid->root);
    solid->body = cy_enabled_item(world, world->bodies, root);
    if (solid->body) {
        solid->has_weight =
            solid->body->gravity > 0 || cy_enabled_item(world, cy_pool_of(world, &cy_runner_type), root);
        solid->support = solid->body->grounded ? solid->body->hit_y.actor : 0;
    }
}

static void add_solid(cy_solids* all, uint32_t index, const cy_collider* collider,
                      const cy_transform* transform) {
    const cy_world* world = all->world;
    uint32_t slot = world->colliders->slots[index];
    uint32_t root = root_of(all, slot);
    bool is_fixed = is_wall(world, collider, slot, root) || cy_rigid_of(world, slot);
    uint32_t mover = is_fixed ? slot : root;
    const cy_transform* moving = mover == slot ? transform : cy_pool_find(world->transforms, mover);
    cy_point wish = cy_way_between(cy_way_start(world, CY_TRAIL_SETTLED, index, mover), moving->position);
    uint32_t number = (uint32_t)all->solids.count++;
    cy_solid* solid = &all->solids.items[number];
    *solid = (cy_solid){
        .figure = cy_figure_in(world, slot, collider, transform),
        .wish = wish,
        .moved = cy_point_scale(wish, -1),
        .actor = world->actors.items[slot].handle,
        .collider = index,
        .root = root,
        .lead = number,
        .next_part = CY_NO_INDEX,
        .is_fresh = !cy_trail_of(world, CY_TRAIL_SETTLED, mover),
        .meets_ground = !is_fixed && !collider->over_tiles,
        .hears_ground = collider->hears_tiles,
        .rotation = transform->rotation,
    };
    solid->figure.center = cy_point_add(solid->figure.center, wish, -1);
    all->any_fresh |= solid->is_fresh;
    float give = collider->mass > 0 ? cy_clamp(1 / collider->mass, 1e-30f, 1e30f) : 1;
    all->strides.items[number] = (cy_stride){.way = wish,
                                             .give = is_fixed ? 0 : give,
                                             .skin = (float)cy_figure_skin(&solid->figure),
                                             .first_link = CY_NO_INDEX};
    all->broad.proxies.items[number] = (cy_proxy){.layer = collider->layer, .mask = collider->mask};
    all->broad.groups.items[number] = is_fixed ? CY_FIXED_SOLIDS : CY_LOOSE_SOLIDS;
    if (!is_fixed && all->roots.count) {
        join_family(all, number);
    }
    if (!is_fixed && cy_pool_living(world->bodies)) {
        note_body(world, solid);
    }
}

static bool takes_part(const cy_collider* collider, const cy_transform* transform) {
    return collider->solid && cy_bounds_are_finite(cy_collider_bounds(collider, transform));
}

static bool reserve(cy_solids* all) {
    const cy_world* world = all->world;
    size_t count = 1; // so that no list is NULL
    for (uint32_t index = 0; index < world->colliders->count; index++) {
        count += ((const cy_collider*)cy_pool_item(world->colliders, index))->solid;
    }
    all->roots.count = cy_pool_living(world->parents) ? 2 * world->actors.count : 0;
    return cy_array_reserve(world->allocator, &all->solids, count) &&
           cy_array_reserve(world->allocator, &all->strides, count) &&
           cy_array_reserve(world->allocator, &all->queue, count) &&
           cy_array_reserve(world->allocator, &all->moved, 2 * count) &&
           cy_array_reserve(world->allocator, &all->riders, count) &&
           cy_array_reserve(world->allocator, &all->roots, all->roots.count) &&
           cy_broad_reserve(&all->broad, count);
}

bool cy_solids_gather(cy_solids* all) {
    const cy_world* world = all->world;
    const cy_pool* pool = world->colliders;
    if (!reserve(all)) {
        return false;
    }
    all->any_fresh = false;
    if (all->roots.count) {
        memset(all->roots.items, 0xff, all->roots.count * sizeof *all->roots.items);
    }
    for (uint32_t index = 0; index < pool->count;) {
        cy_transform* transforms = NULL;
        uint32_t count = cy_transform_run(world, pool, index, pool->count, &transforms);
        const cy_collider* colliders = cy_pool_item(pool, index);
        for (uint32_t i = 0; i < count; i++) {
            if (takes_part(&colliders[i], &transforms[i])) {
                add_solid(all, index + i, &colliders[i], &transforms[i]);
            }
        }
        index += count ? count : 1;
    }
    all->broad.proxies.count = all->solids.count;
    return true;
}

static bool has_moved(const cy_world* world, uint32_t slot, cy_vec2 now) {
    const cy_trail* trail = cy_trail_of(world, CY_TRAIL_SETTLED, slot);
    return !trail || !cy_point_is_zero(cy_way_between(&trail->from, now));
}

static bool has_ground_moved(const cy_world* world, const cy_pool* pool) {
    for (uint32_t index = 0; index < pool->count; index++) {
        uint32_t slot = pool->slots[index];
        if (!pool->states[index] &&
            has_moved(world, slot, cy_position(world, world->actors.items[slot].handle))) {
            return true;
        }
    }
    return false;
}

static bool has_shape(const cy_solid* solid, const cy_collider* collider, const cy_transform* transform) {
    return solid->figure.is_box
               ? solid->rotation == transform->rotation && !(collider->radius > 0) &&
                     solid->figure.half.x == fabsf(collider->size.x) / 2 &&
                     solid->figure.half.y == fabsf(collider->size.y) / 2
               : solid->figure.radius == collider->radius &&
                     (solid->rotation == transform->rotation || cy_is_centred_circle(collider));
}

bool cy_solids_are_as_settled(const cy_solids* all) {
    const cy_world* world = all->world;
    const cy_pool* pool = world->colliders;
    const cy_solid* solid = all->solids.items;
    size_t left = all->solids.count;
    for (uint32_t index = 0; index < pool->count; index++) {
        const cy_collider* collider = cy_pool_item(pool, index);
        const cy_transform* transform = collider->solid && !pool->states[index]
                                            ? cy_pool_find(world->transforms, pool->slots[index])
                                            : NULL;
        if (!transform || !takes_part(collider, transform)) {
            continue;
        }
        for (; left && solid->collider < index; left--) {
            solid++;
        }
        if (!left || solid->collider != index || has_moved(world, pool->slots[index], transform->position) ||
            !has_shape(solid, collider, transform)) {
            return false;
        }
    }
    return !all->solids.count ||
           (all->tile_edits == world->caches.tile_edits && !has_ground_moved(world, world->platforms) &&
            !has_ground_moved(world, cy_pool_of(world, &cy_tilemap_type)));
}
