// Joints, from the component to the solver's lanes and back.
#include "sim/rigid/rigids.h"

#define NO_LIMIT 1e20f

static const cy_transform* transform_of(const cy_world* world, cy_actor actor) {
    static const cy_transform origin;
    const cy_transform* found =
        cy_record_of(world, actor) ? cy_pool_find(world->transforms, cy_slot_of(actor)) : NULL;
    return found ? found : &origin;
}

static const char* fault_in(const cy_joint* joint) {
    float places = fabsf(joint->end.x) + fabsf(joint->end.y) + fabsf(joint->axis.x) + fabsf(joint->axis.y) +
                   fabsf(joint->levers[0].x) + fabsf(joint->levers[0].y) + fabsf(joint->levers[1].x) +
                   fabsf(joint->levers[1].y) + fabsf(joint->angle);
    if ((unsigned)joint->kind > CY_DRAG) {
        return "its kind is unknown";
    }
    if (!(places < 4 * CY_FARTHEST)) {
        return "its anchor, end or axis is not finite";
    }
    if (!(fabsf(joint->hertz) + fabsf(joint->damping) + fabsf(joint->rest) + fabsf(joint->speed) <
          CY_FARTHEST) ||
        isnan(joint->strength + joint->breaks_at)) {
        return "its hertz, damping, rest, speed, strength or breaks_at is not finite";
    }
    return joint->limited && !(joint->low <= joint->high) ? "its `low` is above its `high`" : NULL;
}

static void start_joint(cy_world* world, cy_actor self, void* data) {
    (void)self;
    cy_joint* joint = data;
    if (joint->kind == CY_DRAG && joint->end.x == 0 && joint->end.y == 0) {
        joint->end = joint->anchor;
    }
    const cy_transform *first = transform_of(world, joint->first),
                       *second = transform_of(world, joint->second);
    cy_vec2 axis = cy_axis_of(first->rotation);
    joint->levers[0] = cy_turned_back(cy_vec_sub(joint->anchor, first->position), axis);
    joint->levers[1] =
        cy_turned_back(cy_vec_sub(joint->kind == CY_DISTANCE ? joint->end : joint->anchor, second->position),
                       cy_axis_of(second->rotation));
    joint->axis = cy_turned_back(
        joint->axis.x == 0 && joint->axis.y == 0 ? cy_vec(0, 1) : cy_vec_normalize(joint->axis), axis);
    joint->angle = second->rotation - first->rotation;
    if (joint->kind == CY_DISTANCE && joint->rest == 0) {
        joint->rest = cy_vec_length(cy_vec_sub(joint->end, joint->anchor));
    }
    if (joint->kind == CY_DRAG && joint->hertz == 0) {
        joint->hertz = 5;
        joint->damping = joint->damping == 0 ? 0.8f : joint->damping;
    }
}

// The seal of a body that it wakes no longer fits.
static void stop_joint(cy_world* world, cy_actor self, void* data) {
    (void)self;
    const cy_joint* joint = data;
    for (int side = 0; side < 2; side++) {
        cy_actor actor = side ? joint->second : joint->first;
        uint32_t owner = cy_record_of(world, actor) ? cy_rigid_of(world, cy_slot_of(actor)) : 0;
        if (owner) {
            ((cy_rigid*)cy_pool_item(world->rigids, owner - 1))->island = 0;
        }
    }
}

CY_COMPONENT(cy_joint, .start = start_joint, .stop = stop_joint);
CY_EVENT(cy_joint_broke);

cy_actor cy_joint_spawn(cy_world* world, const cy_joint* joint) {
    const char* fault =
        joint->first == joint->second ? "it needs two different actors, or one and 0 for the world" : NULL;
    cy_actor actor = fault ? 0 : cy_spawn(world);
    const cy_joint* added = actor ? cy_component_add(world, actor, &cy_joint_type, joint) : NULL;
    fault = added ? fault_in(added) : fault;
    if (fault) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "a cy_joint is refused: %s", fault);
    }
    if (fault || !added) {
        cy_destroy(world, actor);
        return 0;
    }
    return actor;
}

static const cy_tally* tally_of(const cy_rigids* all, cy_actor actor) {
    static const cy_tally none = {.stance = CY_STANCE_STILL};
    uint32_t owner = cy_record_of(all->world, actor) ? cy_rigid_of(all->world, cy_slot_of(actor)) : 0;
    return owner ? &all->tallies.items[owner - 1] : &none;
}

static bool has_both_ends(const cy_world* world, const cy_joint* joint) {
    return (!joint->first || cy_record_of(world, joint->first)) &&
           (!joint->second || cy_record_of(world, joint->second));
}

static uint32_t seal_of(const cy_rigids* all, const cy_joint* joint, const cy_tally* const ends[2],
                        uint8_t state) {
    uint64_t hash = cy_hash_pair(cy_hash_pair(cy_hash_pair(state << 2 | joint->limited << 1 | joint->collides,
                                                           joint->end.x, joint->end.y),
                                              joint->hertz, joint->rest),
                                 joint->low, joint->high);
    hash = cy_hash_pair(cy_hash_pair(hash, joint->speed, joint->strength), joint->breaks_at,
                        (float)has_both_ends(all->world, joint));
    for (int side = 0; side < 2; side++) {
        if (ends[side]->stance == CY_STANCE_STILL) {
            const cy_transform* anchor = transform_of(all->world, side ? joint->second : joint->first);
            hash =
                cy_hash_pair(cy_hash_pair(hash, anchor->position.x, anchor->position.y), anchor->rotation, 0);
        }
    }
    return (uint32_t)hash;
}

// One that has changed, or joins a sleeper to what is not still, wakes its ends.
void cy_joints_stir(cy_rigids* all) {
    for (uint32_t index = 0; index < all->joints->count; index++) {
        cy_joint* joint = cy_pool_item(all->joints, index);
        if (all->joints->states[index] & CY_ITEM_REMOVED) {
            continue;
        }
        const cy_tally* const ends[] = {tally_of(all, joint->first), tally_of(all, joint->second)};
        if (ends[0]->stance != CY_STANCE_ASLEEP && ends[1]->stance != CY_STANCE_ASLEEP) {
            continue;
        }
        bool is_pulled = !all->joints->states[index] &&
                         (ends[0]->stance >= CY_STANCE_AWAKE || ends[1]->stance >= CY_STANCE_AWAKE);
        if (is_pulled || joint->seal != seal_of(all, joint, ends, all->joints->states[index])) {
            cy_rigids_stir(all, joint->first);
            cy_rigids_stir(all, joint->second);
        }
    }
}

void cy_joints_seal(cy_rigids* all) {
    for (uint32_t index = 0; index < all->joints->count; index++) {
        cy_joint* joint = cy_pool_item(all->joints, index);
        if (!(all->joints->states[index] & CY_ITEM_REMOVED)) {
            const cy_tally* const ends[] = {tally_of(all, joint->first), tally_of(all, joint->second)};
            joint->seal = seal_of(all, joint, ends, all->joints->states[index]);
        }
    }
}

static uint64_t key_of(cy_actor a, cy_actor b) {
    return (uint64_t)cy_slot_of(a < b ? a : b) << 32 | cy_slot_of(a < b ? b : a);
}

void cy_joints_gather(cy_rigids* all) {
    if (!cy_rigids_size(all, ties, all->joints->count)) {
        return;
    }
    cy_tie* tie = all->ties.items;
    for (uint32_t index = 0; index < all->joints->count; index++) {
        cy_joint* joint = cy_pool_item(all->joints, index);
        if (all->joints->states[index]) {
            continue;
        }
        *tie = (cy_tie){joint,
                        all->world->actors.items[all->joints->slots[index]].handle,
                        {tally_of(all, joint->first)->mobile, tally_of(all, joint->second)->mobile}};
        tie->mobiles[0] = joint->kind == CY_DRAG ? CY_GROUND_BODY : tie->mobiles[0];
        cy_mobile *a = &all->mobiles.items[tie->mobiles[0]], *b = &all->mobiles.items[tie->mobiles[1]];
        if (!has_both_ends(all->world, joint)) {
            all->has_broken = true;
        } else if (fault_in(joint)) {
            cy_mistake(all->world, CY_INVALID_ARGUMENT, "a cy_joint is left out: %s", fault_in(joint));
        } else if (a != b && a->give + b->give > 0) {
            a->is_jointed = b->is_jointed = true;
            tie++;
        }
    }
    all->ties.count = (size_t)(tie - all->ties.items);
    cy_lookup_forget(&all->kept_apart);
}

static cy_actor body_of(const cy_world* world, cy_actor actor) {
    uint32_t owner = cy_rigid_of(world, cy_slot_of(actor));
    return owner ? cy_actor_in_slot(world, world->rigids->slots[owner - 1]) : actor;
}

// The pairs are filed when the first is asked for.
bool cy_joints_keep_apart(cy_rigids* all, cy_actor a, cy_actor b) {
    if (!all->kept_apart.entries.count) {
        if (!cy_lookup_start(&all->kept_apart, all->world->allocator, all->ties.count)) {
            return all->failed = true;
        }
        for (const cy_tie* tie = all->ties.items; tie != cy_array_end(&all->ties); tie++) {
            if (!tie->joint->collides && tie->joint->first && tie->joint->second) {
                cy_lookup_put(
                    &all->kept_apart,
                    key_of(body_of(all->world, tie->joint->first), body_of(all->world, tie->joint->second)),
                    1);
            }
        }
    }
    return cy_lookup_get(&all->kept_apart, key_of(a, b));
}

static void load_spring(const cy_rigids* all, const cy_joint* joint, cy_joint_batch* batch, int lane,
                        float seconds) {
    bool is_rod =
        joint->kind == CY_WELD || (joint->kind == CY_DISTANCE && !joint->limited && !(joint->strength > 0));
    if (!(joint->hertz > 0 || is_rod)) {
        batch->impulses[CY_LOAD_SPRING][lane] = 0;
        return;
    }
    cy_softness pushing =
        joint->hertz > 0 ? cy_softness_of(joint->hertz, cy_max(joint->damping, 0), seconds) : all->firmness;
    const cy_softness both[] = {pushing, joint->hertz > 0 ? pushing : (cy_softness){0, 1, 0}};
    for (int i = 0; i < 2; i++) {
        batch->rate[i][lane] = both[i].rate;
        batch->scale[i][lane] = both[i].scale;
        batch->leak[i][lane] = both[i].leak;
    }
    batch->rest[lane] = joint->rest;
    batch->has_spring = true;
}

void cy_joint_load(const cy_rigids* all, const cy_tie* tie, cy_joint_batch* batch, int lane) {
    const cy_joint* joint = tie->joint;
    float seconds = all->seconds / (float)all->physics.substeps, angle = -joint->angle;
    cy_vec2 gap = {0}, axis = {0};
    for (int side = 0; side < 2; side++) {
        const cy_mobile* mobile = &all->mobiles.items[tie->mobiles[side]];
        cy_actor actor = side ? joint->second : joint->first;
        const cy_transform* transform =
            actor == mobile->actor && actor ? mobile->transform : transform_of(all->world, actor);
        cy_vec2 turn = transform == mobile->transform ? mobile->axis : cy_axis_of(transform->rotation);
        cy_vec2 lever = cy_turned(joint->levers[side], turn), center = cy_vec_add(transform->position, lever);
        lever =
            mobile->rigid ? cy_vec_add(cy_vec_sub(transform->position, mobile->center), lever) : cy_vec(0, 0);
        center = mobile->rigid ? mobile->center : !side && joint->kind == CY_DRAG ? joint->end : center;
        batch->start_levers[side][0][lane] = lever.x;
        batch->start_levers[side][1][lane] = lever.y;
        gap = cy_along(gap, center, side ? 1 : -1);
        angle += side ? transform->rotation : -transform->rotation;
        axis = side ? axis : cy_turned(joint->axis, turn);
    }
    batch->kind = joint->kind;
    batch->start_gap[0][lane] = cy_finite_or_zero(gap.x);
    batch->start_gap[1][lane] = cy_finite_or_zero(gap.y);
    batch->start_axis[0][lane] = cy_finite_or_zero(axis.x);
    batch->start_axis[1][lane] = cy_finite_or_zero(axis.y);
    batch->start_angle[lane] = cy_finite_or_zero(angle);
    bool is_idle[CY_LOADS] = {[CY_LOAD_MOTOR] = !(joint->strength > 0),
                              [CY_LOAD_LOW] = !joint->limited,
                              [CY_LOAD_HIGH] = !joint->limited};
    for (int load = 0; load < CY_LOADS; load++) {
        batch->impulses[load][lane] = is_idle[load] ? 0 : cy_finite_or_zero(joint->loads[load]) * seconds;
    }
    load_spring(all, joint, batch, lane, seconds);
    batch->low[lane] = joint->limited ? cy_max(joint->low, -NO_LIMIT) : -NO_LIMIT;
    batch->high[lane] = joint->limited ? cy_min(joint->high, NO_LIMIT) : NO_LIMIT;
    batch->speed[lane] = joint->speed;
    batch->most[lane] = joint->strength > 0      ? cy_min(joint->strength, NO_LIMIT) * seconds
                        : joint->kind == CY_DRAG ? NO_LIMIT
                                                 : 0;
    batch->has_limits |= joint->limited;
    batch->has_motor |= joint->strength > 0;
}

void cy_joints_store(cy_rigids* all) {
    float rate = (float)all->physics.substeps / all->seconds;
    for (const cy_tie* tie = all->ties.items; tie != cy_array_end(&all->ties); tie++) {
        const cy_joint_batch* batch = &all->joint_batches.items[tie->place / CY_BATCH];
        cy_joint* joint = tie->joint;
        float* loads = joint->loads;
        for (int load = 0; load < CY_LOADS; load++) {
            loads[load] = cy_finite_or_zero(batch->impulses[load][tie->place % CY_BATCH] * rate);
        }
        bool is_pinned = joint->kind == CY_HINGE || joint->kind == CY_WELD || joint->kind == CY_DRAG;
        float along = loads[CY_LOAD_SPRING] + loads[CY_LOAD_LOW] - loads[CY_LOAD_HIGH] +
                      (joint->kind == CY_WHEEL ? 0 : loads[CY_LOAD_MOTOR]);
        joint->force = cy_vec_length(cy_vec(loads[CY_LOAD_X], is_pinned ? loads[CY_LOAD_Y] : along));
        joint->value = cy_finite_or_zero(batch->value[tie->place % CY_BATCH]);
        all->has_broken |= joint->breaks_at > 0 && joint->force > joint->breaks_at;
    }
}

// It runs hooks, so it comes last.
void cy_joints_break(cy_world* world) {
    for (cy_cursor each = cy_all(world, cy_joint); cy_next(&each);) {
        cy_joint joint = *(const cy_joint*)each.data;
        bool is_broken = joint.breaks_at > 0 && joint.force > joint.breaks_at;
        const cy_actor hearers[] = {each.actor, joint.first, joint.second};
        for (int i = 0; is_broken && i < 3; i++) {
            if (i == 0 || hearers[i] != each.actor) {
                cy_send(world, hearers[i], cy_joint_broke, each.actor, joint.force);
            }
        }
        if ((is_broken || !has_both_ends(world, &joint)) && cy_get(world, each.actor, cy_joint)) {
            cy_remove(world, each.actor, cy_joint);
            const cy_actor_record* record = cy_record_of(world, each.actor);
            cy_destroy(world, record && !record->newest ? each.actor : 0);
        }
        cy_loans_end(world);
    }
}
