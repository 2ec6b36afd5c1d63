// The order of the rigid bodies' step, and the scratch that it keeps.
#include "sim/rigid/rigids.h"

enum {
    MOST_SUBSTEPS = 64
};

void cy_rigids_free(cy_world* world) {
    cy_rigids* all = world->collision->rigids;
    if (!all) {
        return;
    }
    void* lists[] = {&all->tallies,
                     &all->owners,
                     &all->mobiles,
                     &all->velocities,
                     &all->moves,
                     &all->gains,
                     &all->keeps,
                     &all->pieces,
                     &all->partners,
                     &all->partner_ends,
                     &all->stills,
                     &all->platforms,
                     &all->near,
                     &all->slopes,
                     &all->contacts,
                     &all->encounters,
                     &all->old_starts,
                     &all->ties,
                     &all->kept_apart.entries,
                     &all->contact_batches,
                     &all->joint_batches};
    for (size_t i = 0; i < CY_COUNT(lists); i++) {
        cy_array_release(world->allocator, lists[i]);
    }
    cy_broad_free(&all->broad);
    cy_broad_free(&all->still_broad);
    cy_free(world->allocator, all);
}

static cy_rigids* open_rigids(cy_world* world) {
    cy_rigids* all = world->collision->rigids;
    if (!all && (all = world->collision->rigids = cy_alloc(world->allocator, sizeof *all))) {
        all->broad.allocator = all->still_broad.allocator = world->allocator;
    }
    const cy_physics* physics = cy_singleton((const cy_world*)world, cy_physics);
    if (!all || !physics) {
        return NULL;
    }
    all->world = world;
    all->memory = cy_singleton(world, cy_rigid_memory);
    all->joints = cy_pool_of(world, &cy_joint_type);
    all->surfaces = cy_pool_of(world, &cy_surface_type);
    all->seconds = cy_dt(world);
    all->failed = all->is_crowded = all->has_stirred = all->has_broken = false;
    all->physics = *physics;
    if (!(cy_vec_length(physics->gravity) + fabsf(physics->parting_speed) < CY_FARTHEST) ||
        physics->substeps < 1 || physics->substeps > MOST_SUBSTEPS) {
        cy_mistake(world, CY_INVALID_ARGUMENT,
                   "cy_physics needs a finite gravity and parting_speed, and 1 to %d substeps",
                   MOST_SUBSTEPS);
        all->physics = *(const cy_physics*)cy_physics_type.initial;
    }
    return all;
}

// Waking an island brings in its shapes, which may touch further sleepers.
static void find_constraints(cy_rigids* all) {
    do {
        while (all->has_stirred && !all->failed) {
            cy_rigids_wake(all);
        }
        cy_rigids_gather(all);
        if (!all->failed) {
            cy_ground_gather(all);
            cy_joints_gather(all);
            cy_rigids_find_contacts(all);
        }
    } while (all->has_stirred && !all->failed);
}

// The solids' stage carries a rider as far as the body's own position goes. Its turning is added here.
static void turn_riders(cy_rigids* all) {
    const cy_world* world = all->world;
    for (const cy_mobile* rider = all->mobiles.items;
         all->loose_count && rider != cy_array_end(&all->mobiles); rider++) {
        const cy_body* body =
            rider->stance == CY_STANCE_LOOSE ? cy_enabled_item(world, world->bodies, rider->actor) : NULL;
        uint32_t owner = body && body->grounded && cy_record_of(world, body->hit_y.actor)
                             ? cy_rigid_of(world, cy_slot_of(body->hit_y.actor))
                             : 0;
        if (owner && all->tallies.items[owner - 1].mobile) {
            cy_vec2 lever = cy_vec_sub(rider->transform->position, cy_position(world, body->hit_y.actor));
            float turn = all->moves.items[all->tallies.items[owner - 1].mobile].turn;
            rider->transform->position.y += cy_max(turn * lever.x + fabsf(turn) * body->size.x / 2, 0);
        }
    }
}

static void move_bodies(cy_rigids* all) {
    for (size_t i = 0; i < all->mobiles.count; i++) {
        const cy_mobile* mobile = &all->mobiles.items[i];
        cy_screw move = all->moves.items[i], velocity = all->velocities.items[i];
        if (!mobile->rigid || !mobile->stance) {
            continue;
        }
        cy_transform* transform = mobile->transform;
        cy_vec2 arm = cy_vec_sub(mobile->center, transform->position), way = {move.x, move.y};
        if (arm.x != 0 || arm.y != 0) {
            way = cy_vec_add(way, cy_vec_sub(arm, cy_turned(arm, cy_axis_of(move.turn))));
        }
        transform->position = cy_vec_add(transform->position, way);
        transform->rotation += move.turn;
        mobile->rigid->velocity = cy_vec(velocity.x, velocity.y);
        mobile->rigid->spin = velocity.turn;
        mobile->rigid->impulse = cy_vec(0, 0);
        mobile->rigid->twist = 0;
    }
    cy_indexes_drop(all->world);
    cy_family_follow(all->world);
}

// Forces too great for a float must not reach a body's place.
static void drop_overflows(cy_rigids* all) {
    for (size_t i = 0; i < all->mobiles.count; i++) {
        cy_screw *move = &all->moves.items[i], *velocity = &all->velocities.items[i];
        if (!(fabsf(move->x) + fabsf(move->y) + fabsf(move->turn) + fabsf(velocity->x) + fabsf(velocity->y) +
                  fabsf(velocity->turn) <
              CY_FARTHEST)) {
            *move = *velocity = (cy_screw){0};
        }
    }
}

// Fixed solids and layers note where they are, so that the next step sees how they have moved.
static void leave_trails(cy_rigids* all) {
    cy_world* world = all->world;
    if (!all->plain_count && !all->terrain.count) {
        return;
    }
    if (!cy_trails_reach(world, CY_TRAIL_CARRIED, world->actors.count)) {
        all->failed = true;
        return;
    }
    for (uint32_t index = 0, left = (uint32_t)all->plain_count; left && index < all->owners.count; index++) {
        uint32_t slot = world->colliders->slots[index];
        left -= !all->owners.items[index];
        if (!all->owners.items[index] && !cy_pool_find(world->platforms, slot)) {
            cy_trail_leave(world, CY_TRAIL_CARRIED, slot);
        }
    }
    for (int i = 0; i < all->terrain.count; i++) {
        cy_trail_leave(world, CY_TRAIL_CARRIED, cy_slot_of(all->terrain.layers[i].actor));
    }
}

static void advance(cy_rigids* all) {
    cy_terrain_gather_all(&all->terrain, all->world);
    cy_rigids_check_sleepers(all);
    find_constraints(all);
    if (!all->failed) {
        cy_rigids_solve(all);
    }
    if (all->failed) {
        return;
    }
    drop_overflows(all);
    cy_ground_stop_tunnels(all);
    turn_riders(all);
    move_bodies(all);
    cy_rigids_lull(all);
    leave_trails(all);
    cy_rigid_contact* kept =
        cy_buffer_resize(all->world, &all->memory->contacts, cy_rigid_contact, all->contacts.count);
    if (kept && all->contacts.count) {
        memcpy(kept, all->contacts.items, all->contacts.count * sizeof *kept);
    }
}

cy_result cy_rigids_move(cy_world* world) {
    cy_collision* collision = world->collision;
    collision->rigid_touches.count = collision->blows.count = 0;
    collision->are_rigids_alone = false;
    cy_rigids* all = open_rigids(world);
    if (!all) {
        return cy_singleton(world, cy_physics) ? cy_refuse_memory(world, "rigid bodies") : CY_OK;
    }
    cy_rigids_tally(all);
    if (!all->failed && all->seconds > 1e-7f) {
        advance(all);
        collision->are_rigids_alone = !all->trigger_count && !all->loose_count &&
                                      (all->plain_count < 2 || !world->contact_listeners.count);
    }
    if (all->has_broken) {
        cy_joints_break(world);
        collision->are_rigids_alone = false;
    }
    cy_rigids_list_touches(all);
    all->stills_hash = all->failed ? 0 : all->stills_hash;
    return all->is_crowded ? cy_refuse_crowding(world)
           : all->failed   ? cy_refuse_memory(world, "rigid bodies")
                           : CY_OK;
}
