// What settling tells the rest of the step: who touched whom, and what holds or stops each body.
#include "sim/movement/movement.h"
#include "sim/solid/solids.h"

size_t cy_solids_group(const cy_world* world, uint8_t* groups) {
    const cy_solids* all = world->solids;
    size_t count = all ? all->solids.count : 0;
    for (size_t i = 0; i < count; i++) {
        groups[all->solids.items[i].collider] = all->strides.items[i].give > 0 ? CY_LOOSE_SOLIDS
                                                : cy_rigid_of(world, cy_slot_of(all->solids.items[i].actor))
                                                    ? CY_RIGID_SOLIDS
                                                    : CY_FIXED_SOLIDS;
    }
    return count;
}

size_t cy_solids_most_touches(const cy_world* world) {
    return world->solids ? world->solids->links.count + world->solids->solids.count : 0;
}

// The normal is from `a` toward `b`.
static void add_touch(cy_touch_list* touches, cy_touch touch, cy_actor a, cy_vec2 normal, float depth) {
    touch.normal = touch.actors[0] == a ? normal : cy_vec_sub(cy_vec(0, 0), normal);
    touch.depth = depth;
    touches->items[touches->count++] = touch;
}

// Solids come to rest a rounding error apart, and that counts as touching.
static void add_link(const cy_solids* all, cy_link* link, cy_touch_list* touches) {
    double slack =
        2.0 * cy_min(all->strides.items[link->parts[0]].skin, all->strides.items[link->parts[1]].skin);
    cy_meeting meeting;
    if (!link->has_met && cy_link_overlaps(all, link, slack, &meeting)) {
        meeting.depth -= slack;
        cy_link_note(link, &meeting);
    }
    if (link->has_met) {
        const cy_solid *a = &all->solids.items[link->parts[0]], *b = &all->solids.items[link->parts[1]];
        add_touch(touches, cy_touch_of(a->actor, b->actor, a->collider, b->collider), a->actor,
                  link->told_normal, link->told_depth);
    }
}

void cy_solids_add_touches(const cy_world* world, cy_touch_list* touches) {
    const cy_solids* all = world->solids;
    for (size_t i = 0; all && i < all->links.count; i++) {
        add_link(all, &all->links.items[i], touches);
    }
    for (size_t i = 0; all && all->has_ground && i < all->solids.count; i++) {
        const cy_solid* solid = &all->solids.items[i];
        if (solid->ground.actor && !cy_pool_find(world->colliders, cy_slot_of(solid->ground.actor))) {
            add_touch(touches,
                      cy_touch_of(solid->actor, solid->ground.actor, solid->collider, solid->collider),
                      solid->actor, solid->ground.normal, solid->ground.depth);
        }
    }
}

// The solid that a lead touches along a direction, or CY_NO_INDEX. Of several, it is the one most in line.
static uint32_t feel_for_solid(const cy_solids* all, uint32_t lead, cy_point along) {
    const cy_stride* own = &all->strides.items[lead];
    uint32_t chosen = CY_NO_INDEX;
    double nearest = INFINITY;
    CY_EACH_LINK(at, all, lead) {
        const cy_link* link = &all->links.items[at >> 1];
        const cy_stride* stride = &all->strides.items[link->leads[~at & 1]];
        double skin = cy_max(own->skin, stride->give > 0 ? stride->skin : 0);
        cy_figure feeler = cy_figure_shrunk(
            cy_figure_moved(all->solids.items[link->parts[at & 1]].figure, own->way), 2 * skin);
        cy_figure other = cy_figure_moved(all->solids.items[link->parts[~at & 1]].figure, stride->way);
        cy_point gap = cy_point_add(other.center, feeler.center, -1);
        double aside = fabs(gap.x * along.y - gap.y * along.x);
        cy_meeting meeting;
        if (aside < nearest && cy_figures_sweep(&feeler, cy_point_scale(along, 6 * skin), &other, &meeting) &&
            cy_point_dot(meeting.normal, along) > (along.x != 0 ? 0.715 : CY_FLOOR_NORMAL)) {
            chosen = link->parts[~at & 1];
            nearest = aside;
        }
    }
    return chosen;
}

// A body keeps its speed against what gives way, or it could never push faster than it starts.
static void hit_along(const cy_solids* all, uint32_t lead, cy_point along, cy_hit* hit, float* speed) {
    uint32_t part = feel_for_solid(all, lead, along);
    if (part != CY_NO_INDEX) {
        const cy_stride* other = &all->strides.items[all->solids.items[part].lead];
        *hit = (cy_hit){(int)(along.x + along.y), all->solids.items[part].actor};
        bool gives_way = along.y <= 0 && cy_point_dot(other->way, along) > other->skin;
        // The rigid bodies' solver has already taken off what one of them costs.
        gives_way |= along.x != 0 && cy_is_dynamic(all->world, cy_slot_of(hit->actor));
        *speed = gives_way || *speed * (float)hit->side < 0 ? *speed : 0;
    }
}

static void tell_body(const cy_solids* all, uint32_t lead) {
    const cy_solid* solid = &all->solids.items[lead];
    const cy_stride* stride = &all->strides.items[lead];
    cy_body* body = solid->body;
    cy_point off = cy_point_add(solid->moved, stride->way, 1);
    if (body->hit_y.side > 0 ? cy_is_solid(all->world, body->hit_y.actor) || !cy_point_is_zero(off)
                             : body->velocity.y >= 0 && !cy_point_is_zero(off) && !body->hit_y.side) {
        body->hit_y = body->velocity.y < 0 ? (cy_hit){0}
                                           : cy_body_ground(all->world, body, *cy_solid_place(all, solid));
        body->velocity.y = body->hit_y.side ? 0 : body->velocity.y;
    }
    if (body->hit_y.side <= 0 && body->velocity.y >= 0) {
        hit_along(all, lead, (cy_point){0, 1}, &body->hit_y, &body->velocity.y);
    } else if (body->hit_y.side == 0 && solid->wish.y < 0) {
        hit_along(all, lead, (cy_point){0, -1}, &body->hit_y, &body->velocity.y);
    }
    body->grounded = body->hit_y.side > 0;
    if (solid->wish.x != 0) {
        body->hit_x =
            cy_is_solid(all->world, body->hit_x.actor) && !all->is_again ? (cy_hit){0} : body->hit_x;
        hit_along(all, lead, (cy_point){solid->wish.x > 0 ? 1 : -1, 0}, &body->hit_x, &body->velocity.x);
    }
}

void cy_solids_tell_bodies(cy_solids* all) {
    for (uint32_t number = 0; number < all->solids.count; number++) {
        if (all->solids.items[number].body && cy_solid_is_loose(all, number)) {
            tell_body(all, number);
        }
    }
}
