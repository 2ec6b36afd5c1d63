// Which solids are near enough to meet. Each has a leash, and those whose leashes touch are linked. One that
// is pushed beyond its leash gets a longer one, and more links.
#include <stdlib.h>

#include "base/sort.h"
#include "sim/solid/solids.h"

enum {
    USUAL_LINKS = 12, // for each solid; more than that may be a heap
    SPARE_LINKS = 1024,
    BURIED = CY_TRIGGERS, // a group that is free here
};

// A slow solid may be turned aside or back, and its leash allows for that.
static cy_bounds leash_for(const cy_solids* all, uint32_t number) {
    const cy_solid* solid = &all->solids.items[number];
    const cy_stride* stride = &all->strides.items[solid->lead];
    double speed = fabs(stride->way.x) + fabs(stride->way.y);
    double core = cy_figure_core(&solid->figure);
    double margin = stride->give > 0 ? (speed < core ? speed : core) / 4 : 0;
    return cy_figure_way_bounds(&solid->figure, stride->way, margin + 8 * all->strides.items[number].skin);
}

static void set_near_ground(cy_solids* all, uint32_t number, cy_bounds leash) {
    const cy_solid* solid = &all->solids.items[number];
    bool* is_near = &all->strides.items[solid->lead].is_near_ground;
    *is_near = *is_near || (all->has_ground &&
                            (solid->body || (solid->meets_ground &&
                                             (cy_pool_living(all->world->platforms) ||
                                              cy_terrain_is_near(cy_solids_terrain(all, leash), leash)))));
}

void cy_link_measure(const cy_solids* all, cy_link* link) {
    const cy_figure *a = &all->solids.items[link->parts[0]].figure,
                    *b = &all->solids.items[link->parts[1]].figure;
    cy_point gap = cy_point_add(b->center, a->center, -1);
    double reach = a->radius + b->radius;
    double clearance = 0.499 * (cy_point_dot(gap, gap) - reach * reach);
    link->gap = link->is_round ? cy_point_rounded(gap) : cy_vec(0, 0);
    link->clearance = link->is_round ? cy_max((float)clearance, 0) : -1;
}

static void add_link(cy_solids* all, uint32_t a, uint32_t b) {
    const cy_solid *first = &all->solids.items[a], *second = &all->solids.items[b];
    cy_stride *one = &all->strides.items[first->lead], *other = &all->strides.items[second->lead];
    uint32_t number = (uint32_t)all->links.count++;
    cy_link* link = &all->links.items[number];
    *link = (cy_link){.leads = {first->lead, second->lead},
                      .parts = {a, b},
                      .is_round = !first->figure.is_box && !second->figure.is_box,
                      .is_kin = first->root == second->root};
    cy_link_measure(all, link);
    if (link->is_kin) {
        return;
    }
    link->next[0] = one->first_link;
    link->next[1] = other->first_link;
    one->first_link = 2 * number;
    other->first_link = 2 * number + 1;

    double allowed = 2.0 * cy_max(one->give > 0 ? one->skin : 0, other->give > 0 ? other->skin : 0);
    cy_point gap = cy_point_add(second->figure.center, first->figure.center, -1);
    double reach = first->figure.radius + second->figure.radius - allowed;
    cy_meeting meeting;
    link->is_tangled = link->is_round ? reach > 0 && cy_point_dot(gap, gap) < reach * reach
                                      : cy_figures_overlap(&first->figure, &second->figure, &meeting) &&
                                            meeting.depth > allowed;
    all->any_tangled |= link->is_tangled;
}

static bool reserve_links(cy_solids* all, size_t more) {
    size_t count = all->links.count + more + 1; // and so they are never NULL
    all->failed = all->failed || count >= CY_MAX_CANDIDATES ||
                  !cy_array_reserve(all->world->allocator, &all->links, count) ||
                  !cy_array_reserve(all->world->allocator, &all->keys, 2 * count);
    return !all->failed;
}

static bool find_candidates(cy_solids* all, size_t most) {
    cy_broad* broad = &all->broad;
    for (uint32_t number = 0; number < all->solids.count; number++) {
        cy_proxy* proxy = &broad->proxies.items[number];
        proxy->bounds = leash_for(all, number);
        proxy->layer = cy_bounds_are_finite(proxy->bounds) ? proxy->layer : 0;
        set_near_ground(all, number, proxy->bounds);
        if (all->solids.items[number].is_buried) {
            broad->groups.items[number] = BURIED;
        }
    }
    broad->partners[BURIED] = 1 << CY_FIXED_SOLIDS;
    broad->partners[CY_FIXED_SOLIDS] = 1 << BURIED | 1 << CY_LOOSE_SOLIDS;
    broad->partners[CY_LOOSE_SOLIDS] = 1 << CY_FIXED_SOLIDS | 1 << CY_LOOSE_SOLIDS;
    return cy_broad_find(broad, most < CY_MAX_CANDIDATES ? most : CY_MAX_CANDIDATES);
}

// They are sorted, so that how the broad phase works has no say in play.
void cy_solids_link(cy_solids* all) {
    cy_broad* broad = &all->broad;
    if (!find_candidates(all, USUAL_LINKS * all->solids.count + SPARE_LINKS)) {
        cy_solids_bury(all);
        all->failed |= !find_candidates(all, CY_MAX_CANDIDATES);
    }
    size_t count = broad->candidates.count;
    if (!reserve_links(all, count)) {
        return;
    }
    int shift = 1;
    while (all->solids.count >> shift) {
        shift++;
    }
    uint64_t* keys = all->keys.items;
    for (size_t i = 0; i < count; i++) {
        cy_candidate pair = broad->candidates.items[i];
        uint32_t first = pair.a < pair.b ? pair.a : pair.b;
        keys[i] = (uint64_t)first << shift | (pair.a + pair.b - first);
    }
    cy_sort_keys(keys, keys + count, count);
    for (size_t i = 0; i < count; i++) {
        add_link(all, (uint32_t)(keys[i] >> shift), (uint32_t)(keys[i] & ((1u << shift) - 1)));
    }
}

static bool is_part_leashed(const cy_solids* all, uint32_t part, const cy_stride* stride) {
    const cy_figure* figure = &all->solids.items[part].figure;
    cy_point end = cy_point_add(figure->center, stride->way, 1);
    cy_point extent = cy_figure_extent(figure);
    cy_bounds leash = all->broad.proxies.items[part].bounds;
    double slack = 4.0 * stride->skin;
    return end.x - extent.x - slack >= leash.left && end.x + extent.x + slack <= leash.right &&
           end.y - extent.y - slack >= leash.top && end.y + extent.y + slack <= leash.bottom;
}

bool cy_solid_is_leashed(const cy_solids* all, uint32_t lead) {
    CY_EACH_PART(part, all, lead) {
        if (!is_part_leashed(all, part, &all->strides.items[lead])) {
            return false;
        }
    }
    return true;
}

static int by_number(const void* a, const void* b) {
    return (*(const uint32_t*)a > *(const uint32_t*)b) - (*(const uint32_t*)a < *(const uint32_t*)b);
}

static void stretch_part(cy_solids* all, uint32_t part) {
    cy_broad* broad = &all->broad;
    cy_proxy old = broad->proxies.items[part];
    cy_proxy proxy = {cy_bounds_union(old.bounds, leash_for(all, part)), old.layer, old.mask};
    if (!cy_bounds_are_finite(proxy.bounds)) {
        return;
    }
    cy_broad_move(broad, part, proxy);
    set_near_ground(all, part, proxy.bounds);
    uint32_t* found = broad->found;
    uint32_t count = 0;
    for (uint32_t i = 0, end = cy_broad_near(broad, proxy.bounds, proxy.mask,
                                             broad->partners[broad->groups.items[part]]);
         i < end; i++) {
        const cy_proxy* other = &broad->proxies.items[found[i]];
        if (other->mask & proxy.layer && !cy_bounds_touch(old.bounds, other->bounds)) {
            found[count++] = found[i];
        }
    }
    if (count > 1) {
        qsort(found, count, sizeof *found, by_number);
    }
    for (uint32_t i = 0; i < count && reserve_links(all, 1); i++) {
        add_link(all, part, found[i]);
    }
}

void cy_solid_stretch(cy_solids* all, uint32_t lead) {
    CY_EACH_PART(part, all, lead) {
        if (!is_part_leashed(all, part, &all->strides.items[lead])) {
            stretch_part(all, part);
        }
    }
}

void cy_solid_reach_out(cy_solids* all, uint32_t lead) {
    bool is_leashed = cy_solid_is_leashed(all, lead);
    all->strides.items[lead].is_near_ground |= !is_leashed && all->has_ground;
    if (cy_solid_hold_to_ground(all, lead) || !is_leashed) {
        cy_solid_stretch(all, lead);
    }
}
