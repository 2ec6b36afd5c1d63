// Solids push each other by mass. Rounds pass a push along a chain; they need not finish the job.
#include <string.h>

#include "base/sort.h"
#include "sim/solid/solids.h"

enum {
    LEAST_ROUNDS = 2,
    MOST_ROUNDS = 64,
    SPARE_WORK = 4096, // pushes, for the rounds beyond the least
    TIME_SHIFT = 32,
};

typedef struct pushing {
    cy_solids* all;
    uint8_t round;
    size_t work;
    size_t waiting; // links in `keys`
} pushing;

static void give_way(cy_solids* all, const cy_link* link, cy_point normal, double depth) {
    cy_stride *a = &all->strides.items[link->leads[0]], *b = &all->strides.items[link->leads[1]];
    if (a->give == 0 || b->give == 0) {
        cy_solid_back_off(all, link->leads[a->give == 0], cy_point_scale(normal, a->give == 0 ? -1 : 1),
                          depth, true);
        return;
    }
    double share = a->give == b->give ? 0.5 : a->give / ((double)a->give + b->give);
    a->way = cy_point_add(a->way, normal, -depth * share);
    b->way = cy_point_add(b->way, normal, depth * (1 - share));
}

// Gives whether it moved them.
static inline bool part(cy_solids* all, cy_link* link) {
    cy_meeting meeting = {link->normal};
    if (link->is_tangled && all->is_shoving) {
        if (!cy_link_overlaps(all, link, 0, &meeting)) {
            return false;
        }
        cy_link_note(link, &meeting);
    } else {
        meeting.depth = link->has_plane ? cy_link_excess(all, link) : 0;
    }
    if (!(meeting.depth >
          cy_min(all->strides.items[link->leads[0]].skin, all->strides.items[link->leads[1]].skin) / 8)) {
        return false;
    }
    give_way(all, link, meeting.normal, meeting.depth);
    return true;
}

void cy_link_push(cy_solids* all, cy_link* link) {
    if (!link->is_kin && (link->is_tangled || cy_link_find_plane(all, link))) {
        part(all, link);
    }
}

static inline void relax(pushing* state, cy_link* link) {
    cy_solids* all = state->all;
    if (!part(all, link)) {
        return;
    }
    for (int side = 0; side < 2; side++) {
        cy_stride* stride = &all->strides.items[link->leads[side]];
        all->moved.items[all->moved.count] = link->leads[side];
        all->moved.count += stride->round != state->round && stride->give > 0;
        stride->round = state->round;
    }
}

static void meet(pushing* state, cy_link* link, const cy_meeting* meeting) {
    cy_link_set_plane(state->all, link, meeting);
    if (state->round == 1) {
        cy_link_note(link, meeting);
    }
}

// Slow circles can meet in any order. For the rest the first meeting may spare them the next, so they wait.
static inline void visit(pushing* state, uint32_t number) {
    cy_solids* all = state->all;
    cy_link* link = &all->links.items[number];
    link->round = state->round;
    state->work++;
    cy_meeting meeting;
    if (!link->has_plane && !(link->is_tangled && all->is_shoving)) {
        if (!cy_link_may_meet(all, link) || !cy_link_meets(all, link, &meeting)) {
            return;
        }
        if (!link->is_round || meeting.depth > all->solids.items[link->parts[0]].figure.radius ||
            meeting.depth > all->solids.items[link->parts[1]].figure.radius) {
            all->keys.items[state->waiting++] = (uint64_t)(meeting.time * UINT32_MAX) << TIME_SHIFT | number;
            return;
        }
        meet(state, link, &meeting);
    }
    relax(state, link);
}

static void meet_in_order(pushing* state) {
    cy_solids* all = state->all;
    if (state->waiting > 1) {
        cy_sort_keys(all->keys.items, all->keys.items + state->waiting, state->waiting);
    }
    for (size_t i = 0; i < state->waiting; i++) {
        cy_link* link = &all->links.items[(uint32_t)all->keys.items[i]];
        cy_meeting meeting;
        if (cy_link_meets(all, link, &meeting)) {
            meet(state, link, &meeting);
            relax(state, link);
        }
    }
    state->waiting = 0;
}

// It visits the links of those that moved in the last round, or all links if that is quicker.
static void run_round(pushing* state) {
    cy_solids* all = state->all;
    size_t count = all->moved.count;
    all->moved.count = 0;
    if (state->round == 1 || count > all->solids.count / 4) {
        uint32_t links = (uint32_t)all->links.count;
        for (uint32_t i = 0; i < links; i++) {
            visit(state, state->round & 1 ? i : links - 1 - i);
        }
    } else {
        const uint32_t* active = memcpy(all->riders.items, all->moved.items, count * sizeof *active);
        for (size_t i = 0; i < count; i++) {
            CY_EACH_LINK(at, all, active[i]) {
                if (all->links.items[at >> 1].round != state->round) {
                    visit(state, at >> 1);
                }
            }
        }
    }
    meet_in_order(state);
    for (size_t i = 0; i < all->moved.count; i++) {
        if (!cy_solid_is_leashed(all, all->moved.items[i])) {
            cy_solid_reach_out(all, all->moved.items[i]);
        }
    }
}

void cy_solids_push(cy_solids* all) {
    pushing state = {all, 1};
    all->moved.count = 0;
    do {
        run_round(&state);
        state.work = state.round <= LEAST_ROUNDS ? 0 : state.work;
    } while (all->moved.count && state.round++ < MOST_ROUNDS &&
             (state.round <= LEAST_ROUNDS || state.work + 4 * all->moved.count < SPARE_WORK));
}
