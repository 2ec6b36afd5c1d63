// Making the solids' starts clear. Walls that have moved carry and shove what is in their way, and solids
// that overlap are parted. Only walls that stand still hold them back, so what is crushed stays on its side
// of those.
#include "sim/solid/solids.h"

enum {
    MOST_SHOVES = 4 // that one solid passes on
};

// A rider on a solid that is also a platform has been carried by its own move.
static bool rides_on(const cy_solids* all, const cy_solid* rider, const cy_solid* support) {
    return rider->has_weight && rider->support == support->actor &&
           !cy_pool_find(all->world->platforms, cy_slot_of(support->actor));
}

// What is nearer to the wall that began it does not give way.
static void shove_neighbours(cy_solids* all, uint32_t lead) {
    const cy_stride* own = &all->strides.items[lead];
    CY_EACH_LINK(at, all, lead) {
        cy_link* link = &all->links.items[at >> 1];
        uint32_t number = link->leads[~at & 1];
        cy_solid* solid = &all->solids.items[number];
        cy_stride* other = &all->strides.items[number];
        if (other->give == 0 || other->cuts >= MOST_SHOVES ||
            (other->cuts > 0 && solid->rank < all->solids.items[lead].rank)) {
            continue;
        }
        bool is_carried = !solid->is_carried && rides_on(all, solid, &all->solids.items[link->parts[at & 1]]);
        cy_meeting meeting;
        if (is_carried) {
            other->way = own->way;
            solid->is_carried = true;
        } else if (!link->has_plane && !link->is_tangled && cy_link_meets(all, link, &meeting)) {
            cy_link_set_plane(all, link, &meeting);
            cy_link_note(link, &meeting);
        }
        double excess = link->has_plane ? cy_link_excess(all, link) : 0;
        if (excess > other->skin / 64) {
            other->way = cy_point_add(other->way, link->normal, at & 1 ? -excess : excess);
        } else if (!is_carried) {
            continue;
        }
        solid->rank = other->cuts++ ? solid->rank : all->solids.items[lead].rank + 1;
        cy_solid_enqueue(all, number);
    }
}

static void start_ways(cy_solids* all) {
    for (uint32_t number = 0; number < all->solids.count; number++) {
        cy_solid* solid = &all->solids.items[number];
        cy_stride* stride = &all->strides.items[number];
        if (stride->give > 0) {
            stride->way = solid->is_buried ? solid->wish
                          : solid->lead == number && (solid->body || cy_pool_living(all->world->platforms))
                              ? cy_solid_ride(all, number)
                              : (cy_point){0, 0};
            stride->cuts = !cy_point_is_zero(stride->way);
        }
        if (cy_point_is_zero(stride->way)) {
            continue;
        }
        if (stride->give == 0 || solid->is_buried) {
            solid->wish = (cy_point){0, 0};
        } else if (solid->body && cy_pool_find(all->world->platforms, cy_slot_of(solid->support))) {
            solid->wish.y -= stride->way.y;
        }
        cy_solid_enqueue(all, number);
    }
}

static bool is_any_near_loose(const cy_solids* all) {
    for (size_t i = 0; i < all->queue_count; i++) {
        const cy_stride* stride = &all->strides.items[all->queue.items[i]];
        if (stride->give > 0 || stride->first_link != CY_NO_INDEX) {
            return true;
        }
    }
    return false;
}

static void let_walls_have_the_last_word(cy_solids* all) {
    for (uint32_t number = 0; number < all->solids.count; number++) {
        if (all->strides.items[number].give == 0) {
            CY_EACH_LINK(at, all, number) {
                cy_link_push(all, &all->links.items[at >> 1]);
            }
        }
    }
    for (uint32_t number = 0; number < all->solids.count; number++) {
        cy_stride* stride = &all->strides.items[number];
        stride->cuts = 0;
        if (stride->give > 0 && !cy_point_is_zero(stride->way)) {
            cy_solid_enqueue(all, number);
        }
    }
    cy_solids_hold(all);
}

static void start_afresh(cy_solids* all) {
    for (uint32_t number = 0; number < all->solids.count; number++) {
        cy_stride* stride = &all->strides.items[number];
        if (!cy_point_is_zero(stride->way)) {
            cy_solid_rebase(all, number, stride->way);
        }
        *stride = (cy_stride){.give = stride->give,
                              .skin = stride->skin,
                              .first_link = stride->first_link,
                              .is_near_ground = stride->is_near_ground};
    }
    all->queue_first = all->queue_count = 0;
}

bool cy_solids_shove(cy_solids* all) {
    all->is_shoving = true;
    all->queue_first = all->queue_count = 0;
    start_ways(all);
    for (uint32_t number = 0; number < all->solids.count; number++) {
        const cy_stride* stride = &all->strides.items[number];
        if ((all->any_fresh || stride->is_near_ground) && cy_solid_is_loose(all, number) &&
            cy_point_is_zero(stride->way)) {
            cy_solid_eject(all, number);
        }
    }
    bool is_needed = all->any_tangled || is_any_near_loose(all);
    if (is_needed) {
        while (all->queue_count) {
            uint32_t lead = cy_solid_dequeue(all);
            if (all->strides.items[lead].give > 0) {
                cy_solid_reach_out(all, lead);
            }
            shove_neighbours(all, lead);
        }
        cy_solids_push(all);
        let_walls_have_the_last_word(all);
        start_afresh(all);
        for (cy_link* link = all->links.items; link != cy_array_end(&all->links); link++) {
            link->has_plane = false;
            link->round = 0;
            cy_link_measure(all, link);
        }
    } else if (all->queue_count) {
        start_afresh(all);
    }
    all->is_shoving = false;
    return is_needed;
}
