// The stages of settling, in order.
#include "sim/movement/movement.h"
#include "sim/solid/solids.h"

void cy_solids_clear(cy_world* world) {
    if (world->solids) {
        world->solids->solids.count = world->solids->links.count = 0;
    }
}

void cy_solids_free(cy_world* world) {
    cy_solids* all = world->solids;
    if (!all) {
        return;
    }
    cy_broad_free(&all->broad);
    cy_array_free(world->allocator, &all->solids);
    cy_array_free(world->allocator, &all->strides);
    cy_array_free(world->allocator, &all->links);
    cy_array_free(world->allocator, &all->queue);
    cy_array_free(world->allocator, &all->moved);
    cy_array_free(world->allocator, &all->riders);
    cy_array_free(world->allocator, &all->roots);
    cy_array_free(world->allocator, &all->keys);
    cy_array_free(world->allocator, &all->heaps.entries);
    cy_free(world->allocator, all);
}

static cy_solids* open_solids(cy_world* world) {
    if (!world->solids && (world->solids = cy_alloc(world->allocator, sizeof *world->solids))) {
        world->solids->world = world;
        world->solids->broad.allocator = world->allocator;
    }
    return world->solids;
}

// A body that walks down a fixed solid's slope keeps to it, as it would to tiles.
static void cling_to_wall(cy_solids* all, uint32_t lead) {
    cy_stride* stride = &all->strides.items[lead];
    cy_point way = stride->way;
    stride->way.y += 1.01 * fabs(way.x);
    cy_solid_stretch(all, lead);
    CY_EACH_LINK(at, all, lead) {
        const cy_link* link = &all->links.items[at >> 1];
        cy_meeting meeting;
        if (all->strides.items[link->leads[~at & 1]].give == 0 && cy_link_meets(all, link, &meeting)) {
            double down = at & 1 ? -meeting.normal.y : meeting.normal.y;
            if (down > CY_FLOOR_NORMAL && down < 1) {
                stride->way.y -= meeting.depth / down;
                way = stride->way;
            }
        }
    }
    stride->way = way;
}

// Only one that stands on a loose solid still has to be carried.
static bool stands_on_loose(const cy_world* world, const cy_solid* solid) {
    const cy_collider* collider = cy_enabled_item(world, world->colliders, solid->support);
    return solid->has_weight && collider && collider->solid && !collider->fixed;
}

// Each leash was made for its own way, and still fits unless a shove has moved the start.
static void go_own_ways(cy_solids* all, bool has_shoved) {
    bool any_rider = false;
    for (uint32_t number = 0; number < all->solids.count; number++) {
        cy_solid* solid = &all->solids.items[number];
        if (!cy_solid_is_loose(all, number)) {
            continue;
        }
        all->strides.items[number].way = solid->wish;
        if (solid->has_weight && solid->wish.y >= 0 && cy_is_solid(all->world, solid->support)) {
            cling_to_wall(all, number);
        }
        solid->support = solid->support && stands_on_loose(all->world, solid) ? solid->support : 0;
        any_rider |= solid->support != 0;
        if (has_shoved || solid->has_weight || all->strides.items[number].is_near_ground) {
            cy_solid_reach_out(all, number);
        }
    }
    cy_solids_push(all);
    cy_solids_hold(all);
    if (any_rider) {
        cy_solids_carry(all);
    }
}

static void write_places(cy_solids* all) {
    for (uint32_t number = 0; number < all->solids.count; number++) {
        const cy_solid* solid = &all->solids.items[number];
        cy_point off = cy_point_add(solid->moved, all->strides.items[number].way, 1);
        if (cy_solid_is_loose(all, number) && !cy_point_is_zero(off)) {
            cy_vec2* place = cy_solid_place(all, solid);
            *place = cy_point_rounded(cy_point_add(cy_point_of(*place), off, 1));
        }
    }
    cy_indexes_drop(all->world);
    cy_family_follow(all->world);
}

static void leave_trails_of(cy_world* world, const cy_pool* pool) {
    for (uint32_t index = 0; index < pool->count; index++) {
        if (!pool->states[index]) {
            cy_trail_leave(world, CY_TRAIL_SETTLED, pool->slots[index]);
        }
    }
}

static bool leave_trails(const cy_solids* all) {
    cy_world* world = all->world;
    world->trails[CY_TRAIL_SETTLED].count = 0;
    if (!all->solids.count) {
        return true;
    }
    if (!cy_trails_reach(world, CY_TRAIL_SETTLED, world->actors.count)) {
        return false;
    }
    for (const cy_solid* solid = all->solids.items; solid != cy_array_end(&all->solids); solid++) {
        cy_trail_leave(world, CY_TRAIL_SETTLED, cy_slot_of(solid->actor));
        if (solid->root != cy_slot_of(solid->actor)) {
            cy_trail_leave(world, CY_TRAIL_SETTLED, solid->root);
        }
    }
    leave_trails_of(world, world->platforms);
    leave_trails_of(world, cy_pool_of(world, &cy_tilemap_type));
    cy_indexes_drop(world);
    return true;
}

static cy_result settle(cy_world* world, bool is_again) {
    cy_solids* all = open_solids(world);
    cy_solids_clear(world);
    if (!all || !cy_solids_gather(all)) {
        return cy_refuse_memory(world, "solids");
    }
    all->is_again = is_again;
    all->failed = all->any_tangled = false;
    all->tile_edits = world->caches.tile_edits;
    all->has_all_terrain = cy_terrain_gather_all(&all->terrain, world);
    all->has_ground = all->terrain.count > 0 || cy_pool_living(world->platforms);
    cy_solids_link(all);
    if (all->failed) {
        cy_solids_clear(world);
    } else {
        go_own_ways(all, cy_solids_shove(all));
        write_places(all);
        if (cy_pool_living(world->bodies)) {
            cy_solids_tell_bodies(all);
        }
    }
    if (!leave_trails(all) || all->failed) {
        bool is_crowded =
            all->broad.candidates.count == CY_MAX_CANDIDATES || all->links.count + 2 >= CY_MAX_CANDIDATES;
        return is_crowded ? cy_refuse_crowding(world) : cy_refuse_memory(world, "solids");
    }
    return CY_OK;
}

cy_result cy_solids_settle(cy_world* world) {
    return settle(world, false);
}

cy_result cy_solids_settle_again(cy_world* world) {
    cy_loans_end(world);
    const cy_solids* all = world->solids ? world->solids : &(const cy_solids){world};
    bool may_differ =
        world->loans.has_lent || (all->solids.count && all->tile_edits != world->caches.tile_edits);
    return may_differ && !world->collision->are_rigids_alone && !cy_solids_are_as_settled(all)
               ? settle(world, true)
               : CY_OK;
}
