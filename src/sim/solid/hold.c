// Holding back whatever would cross a plane. Each solid gives up only its own approach, and then its other
// links are looked at again, so a stop passes down a queue or up a stack in one wave.
#include "sim/solid/solids.h"

// A solid that is held back often is in a corner or a crush. It stops sliding, and then stays where it was.
enum {
    MOST_LIFTS = 3,
    MOST_SLIDES = 6,
    MOST_CUTS = 8,
};

static void cut(cy_solids* all, uint32_t lead, cy_point normal, double share, bool by_wall) {
    cy_stride* stride = &all->strides.items[lead];
    double amount = cy_point_dot(stride->way, normal) * share;
    if (++stride->cuts > MOST_SLIDES) {
        stride->way = cy_point_scale(stride->way, stride->cuts < MOST_CUTS ? 1 - share : 0);
    } else {
        cy_solid_back_off(all, lead, normal, amount, by_wall);
    }
    cy_solid_enqueue(all, lead);
}

// What is pushed up a slope of tiles has to rise, so its load rises too, unless that has been stopped as
// well.
static bool lift_load(cy_solids* all, const cy_link* link, double excess) {
    int upper = link->normal.y < 0;
    uint32_t load = link->leads[upper];
    cy_stride* stride = &all->strides.items[load];
    const cy_body* below = all->solids.items[link->leads[!upper]].body;
    if (fabs(link->normal.y) <= CY_FLOOR_NORMAL || !all->solids.items[load].has_weight || !below ||
        !below->grounded || all->strides.items[link->leads[!upper]].way.y >= 0 ||
        stride->cuts >= MOST_LIFTS) {
        return false;
    }
    stride->cuts++;
    stride->way.y -= excess / fabs(link->normal.y);
    cy_solid_enqueue(all, load);
    return true;
}

static inline void hold_link(cy_solids* all, cy_link* link) {
    const cy_stride *a = &all->strides.items[link->leads[0]], *b = &all->strides.items[link->leads[1]];
    bool has_wall = a->give == 0 || b->give == 0;
    if (all->is_shoving && !(has_wall && cy_point_is_zero(a->give == 0 ? a->way : b->way))) {
        return;
    }
    if (!cy_link_find_plane(all, link)) {
        return;
    }
    double first = cy_point_dot(a->way, link->normal), second = -cy_point_dot(b->way, link->normal);
    double excess = first + second - link->room;
    double skin = cy_min(a->skin, b->skin);
    if (!(excess > (link->is_round && link->room > 0 && !has_wall ? skin / 2 : skin / 64))) {
        return;
    }
    if (cy_pool_living(all->world->bodies) && lift_load(all, link, excess)) {
        return;
    }
    double share = excess / ((first > 0 ? first : 0) + (second > 0 ? second : 0));
    if (first > 0) {
        cut(all, link->leads[0], link->normal, share, has_wall);
    }
    if (second > 0) {
        cut(all, link->leads[1], cy_point_scale(link->normal, -1), share, has_wall);
    }
}

static void drain(cy_solids* all) {
    while (all->queue_count) {
        uint32_t lead = cy_solid_dequeue(all);
        cy_solid_reach_out(all, lead);
        CY_EACH_LINK(at, all, lead) {
            hold_link(all, &all->links.items[at >> 1]);
        }
    }
}

// Walls come first, so that a stack is held from the bottom up.
void cy_solids_hold(cy_solids* all) {
    for (uint32_t number = 0; number < all->solids.count; number++) {
        const cy_stride* stride = &all->strides.items[number];
        if (stride->give == 0) {
            CY_EACH_LINK(at, all, number) {
                hold_link(all, &all->links.items[at >> 1]);
            }
        } else if (stride->round && cy_solid_hold_to_ground(all, number)) {
            cy_solid_enqueue(all, number);
        }
    }
    drain(all);
    for (size_t number = 0; number < all->links.count; number++) {
        hold_link(all, &all->links.items[number]);
    }
    drain(all);
}

static void carry_riders_of(cy_solids* all, uint32_t lead) {
    cy_point way = all->strides.items[lead].way;
    CY_EACH_LINK(at, all, lead) {
        const cy_link* link = &all->links.items[at >> 1];
        uint32_t rider = link->leads[~at & 1];
        cy_solid* solid = &all->solids.items[rider];
        if (solid->has_weight && solid->support == all->solids.items[link->parts[at & 1]].actor) {
            cy_stride* stride = &all->strides.items[rider];
            solid->support = 0;
            all->riders.items[all->riders.count++] = rider;
            if (way.x != 0 || way.y > 0) {
                stride->way = cy_point_add(stride->way, (cy_point){way.x, way.y > 0 ? way.y : 0}, 1);
                stride->cuts = 0;
                cy_solid_enqueue(all, rider);
                drain(all);
            }
        }
    }
}

// From the bottom of each stack up. Those on walls were carried when the walls moved.
void cy_solids_carry(cy_solids* all) {
    all->riders.count = 0;
    for (uint32_t number = 0; number < all->solids.count; number++) {
        if (cy_solid_is_loose(all, number) && !all->solids.items[number].support) {
            all->riders.items[all->riders.count++] = number;
        }
    }
    for (size_t i = 0; i < all->riders.count; i++) {
        carry_riders_of(all, all->riders.items[i]);
    }
}
