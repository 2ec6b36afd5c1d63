// Finding which colliders touch in a step.
#include "sim/contact/contacts.h"

#include <string.h>

#include "base/sort.h"
#include "sim/world/parts.h"

enum {
    FIRST_ROOM = 128, // colliders and pairs, so that a small game never allocates in play
    AHEAD = 24,       // pairs whose memory is on its way
    INDEX_BITS = CY_SLOT_BITS,
    INDEX_MASK = (1 << INDEX_BITS) - 1,
};

static void start_collider(cy_world* world, cy_actor self, void* data) {
    cy_trail_forget(world, CY_TRAIL_SWEPT, cy_slot_of(self));
    cy_trail_forget(world, CY_TRAIL_SETTLED, cy_slot_of(self));
    cy_collider* collider = data;
    collider->layer = collider->layer ? collider->layer : 1;
    collider->mask = collider->mask ? collider->mask : UINT32_MAX;
}

CY_COMPONENT(cy_collider, .needs = {&cy_transform_type}, .start = start_collider);

static bool reserve_pairs(cy_world* world, size_t count) {
    cy_collision* collision = world->collision;
    return cy_array_reserve(world->allocator, &collision->touches, count) &&
           cy_array_reserve(world->allocator, &collision->spare, count) &&
           cy_array_reserve(world->allocator, &collision->keys, 2 * count) &&
           cy_array_reserve(world->allocator, &collision->pairs, count) &&
           cy_array_reserve(world->allocator, &world->pairs, count);
}

static bool reserve_colliders(cy_world* world, size_t count) {
    cy_broad* broad = &world->collision->broad;
    return cy_broad_reserve(broad, count) && cy_array_reserve(world->allocator, &broad->candidates, count) &&
           cy_array_reserve(world->allocator, &world->collision->discs, count);
}

bool cy_collision_create(cy_world* world) {
    world->collision = cy_alloc(world->allocator, sizeof *world->collision);
    if (!world->collision) {
        return false;
    }
    world->collision->broad.allocator = world->allocator;
    return reserve_colliders(world, FIRST_ROOM) && reserve_pairs(world, FIRST_ROOM) &&
           cy_array_reserve(world->allocator, &world->trails[CY_TRAIL_SWEPT], FIRST_ROOM);
}

void cy_collision_destroy(cy_world* world) {
    cy_collision* collision = world->collision;
    if (!collision) {
        return;
    }
    if (collision->free_rigids) {
        collision->free_rigids(world);
    }
    cy_array_free(world->allocator, &collision->rigid_touches);
    cy_array_free(world->allocator, &collision->blows);
    cy_broad_free(&collision->broad);
    cy_array_free(world->allocator, &collision->discs);
    cy_array_free(world->allocator, &collision->touches);
    cy_array_free(world->allocator, &collision->spare);
    cy_array_free(world->allocator, &collision->keys);
    cy_array_free(world->allocator, &collision->pairs);
    cy_free(world->allocator, collision);
}

// A collider, and the way that it has come since contacts were last found.
typedef struct traced {
    cy_figure figure;
    cy_point way;
    bool is_swept;
} traced;

static traced traced_at(const cy_world* world, uint32_t index) {
    uint32_t slot = world->colliders->slots[index];
    const cy_collider* collider = cy_pool_item(world->colliders, index);
    const cy_transform* transform = cy_pool_find(world->transforms, slot);
    const cy_vec2* from =
        world->collision->any_swept ? cy_way_start(world, CY_TRAIL_SWEPT, index, slot) : NULL;
    return (traced){cy_figure_in(world, slot, collider, transform), cy_way_between(from, transform->position),
                    collider->swept};
}

// Gives whether any collider is solid.
static bool make_proxies(cy_world* world) {
    const cy_pool* pool = world->colliders;
    cy_proxy* restrict proxies = world->collision->broad.proxies.items;
    cy_disc* restrict discs = world->collision->discs.items;
    const cy_actor_record* records = world->actors.items;
    const uint32_t* slots = pool->slots;
    bool any_swept = false, any_solid = false;
    for (uint32_t index = 0; index < pool->count;) {
        cy_transform* transforms = NULL;
        uint32_t count = cy_transform_run(world, pool, index, pool->count, &transforms);
        if (!count) {
            proxies[index++] = (cy_proxy){0};
            continue;
        }
        const cy_collider* collider = cy_pool_item(pool, index);
        for (uint32_t end = index + count; index < end; index++, collider++, transforms++) {
            cy_vec2 at = transforms->position;
            float radius = collider->radius;
            float size = (fabsf(at.x) + fabsf(at.y) + radius) * 8; // finite only if the bounds are
            bool is_plain = (radius > 0) & (collider->offset.x == 0) & (collider->offset.y == 0) &
                            !collider->swept & (size < INFINITY);
            proxies[index] = is_plain ? (cy_proxy){cy_bounds_around(at.x, at.y, radius, radius),
                                                   collider->layer, collider->mask}
                                      : cy_collider_proxy(collider, transforms);
            discs[index] = (cy_disc){records[slots[index]].handle, at, is_plain ? radius : 0};
            any_swept |= collider->swept;
            any_solid |= collider->solid;
        }
    }
    world->collision->broad.proxies.count = pool->count;
    world->collision->any_swept = any_swept;
    return any_solid;
}

// Every collider's way counts, since a swept one must also meet what crosses its path.
static void stretch_proxies(const cy_world* world, cy_proxy* proxies) {
    for (uint32_t index = 0; index < world->colliders->count; index++) {
        if (proxies[index].layer) {
            traced now = traced_at(world, index);
            cy_bounds all = cy_figure_way_bounds(&now.figure, cy_point_scale(now.way, -1), 0);
            proxies[index].bounds = cy_bounds_are_finite(all) ? all : proxies[index].bounds;
        }
    }
}

static uint64_t key_of(const cy_touch* touches, uint64_t index, int side) {
    return (touches[index].actors[side] & ~(uint64_t)INDEX_MASK) | index;
}

// By the older actor, and then each run with the same one by the newer.
static void sort_touches(cy_collision* collision) {
    const cy_touch* touches = collision->touches.items;
    size_t count = collision->touches.count;
    if (count < 2) {
        return;
    }
    uint64_t* keys = collision->keys.items;
    for (size_t i = 0; i < count; i++) {
        keys[i] = key_of(touches, i, 0);
    }
    cy_sort_keys(keys, keys + count, count);
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && (keys[end] ^ keys[first]) <= INDEX_MASK) {
            end++;
        }
        if (end - first > 1) {
            for (size_t i = first; i < end; i++) {
                keys[i] = key_of(touches, keys[i] & INDEX_MASK, 1);
            }
            cy_sort_keys(keys + first, keys + count, end - first);
        }
    }
    cy_touch_list sorted = collision->spare;
    for (size_t i = 0; i < count; i++) {
        sorted.items[i] = touches[keys[i] & INDEX_MASK];
    }
    sorted.count = count;
    collision->spare = collision->touches;
    collision->touches = sorted;
}

static bool ways_meet(const cy_world* world, const cy_touch* touch, cy_meeting* meeting) {
    traced a = traced_at(world, touch->colliders[0]);
    traced b = traced_at(world, touch->colliders[1]);
    if (cy_figures_overlap(&a.figure, &b.figure, meeting)) {
        return true;
    }
    a.figure.center = cy_point_add(a.figure.center, a.way, -1);
    b.figure.center = cy_point_add(b.figure.center, b.way, -1);
    // Two that only overlapped as the step began, and have been told of it, have parted.
    return (a.is_swept || b.is_swept) &&
           cy_figures_sweep(&a.figure, cy_point_add(a.way, b.way, -1), &b.figure, meeting) &&
           (meeting->time > 0 || !cy_touched_before(world, touch));
}

static inline cy_point gap_between(const cy_disc* a, const cy_disc* b) {
    return cy_point_add(cy_point_of(b->center), cy_point_of(a->center), -1);
}

// Two discs are as likely to touch as not, so they are sifted with no branch on the answer.
static size_t sift_candidates(const cy_disc* discs, cy_candidate* candidates, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        cy_candidate pair = candidates[i], later = candidates[i + AHEAD < count ? i + AHEAD : i];
        CY_PREFETCH(&discs[later.a]);
        CY_PREFETCH(&discs[later.b]);
        const cy_disc *a = &discs[pair.a], *b = &discs[pair.b];
        cy_point gap = gap_between(a, b);
        double reach = (double)a->radius + b->radius;
        uint32_t swap = (pair.a ^ pair.b) & (0u - (b->actor < a->actor));
        candidates[kept] = (cy_candidate){pair.a ^ swap, pair.b ^ swap};
        kept += (cy_point_dot(gap, gap) <= reach * reach) | (a->radius == 0) | (b->radius == 0);
    }
    return kept;
}

static void test_candidates(cy_world* world) {
    const cy_disc* discs = world->collision->discs.items;
    cy_candidate* candidates = world->collision->broad.candidates.items;
    cy_touch* touch = world->collision->touches.items;
    for (size_t i = 0, count = sift_candidates(discs, candidates, world->collision->broad.candidates.count);
         i < count; i++) {
        const cy_disc *a = &discs[candidates[i].a], *b = &discs[candidates[i].b];
        *touch = (cy_touch){{a->actor, b->actor}, {candidates[i].a, candidates[i].b}};
        cy_meeting meeting;
        if (a->radius == 0 || b->radius == 0
                ? ways_meet(world, touch, &meeting)
                : cy_within(gap_between(a, b), (double)a->radius + b->radius, &meeting)) {
            touch->normal = cy_point_rounded(meeting.normal);
            touch->depth = (float)meeting.depth;
            touch++;
        }
    }
    world->collision->touches.count = (size_t)(touch - world->collision->touches.items);
}

static cy_result find_touches(cy_world* world) {
    cy_collision* collision = world->collision;
    cy_broad* broad = &collision->broad;
    const cy_pool* pool = world->colliders;
    if (collision->any_swept) {
        if (!cy_array_reserve(world->allocator, &world->trails[CY_TRAIL_SWEPT], world->actors.capacity)) {
            return cy_refuse_memory(world, "contacts");
        }
        stretch_proxies(world, broad->proxies.items);
    }
    memset(broad->groups.items, CY_TRIGGERS, pool->count);
    bool has_triggers = cy_solids_group(world, broad->groups.items) < cy_pool_living(pool);
    broad->partners[CY_TRIGGERS] =
        1 << CY_TRIGGERS | 1 << CY_FIXED_SOLIDS | 1 << CY_LOOSE_SOLIDS | 1 << CY_RIGID_SOLIDS;
    broad->partners[CY_FIXED_SOLIDS] = 1 << CY_TRIGGERS | 1 << CY_FIXED_SOLIDS;
    broad->partners[CY_LOOSE_SOLIDS] = broad->partners[CY_RIGID_SOLIDS] = has_triggers ? 1 << CY_TRIGGERS : 0;
    bool found = cy_broad_find(broad, CY_MAX_CANDIDATES);
    size_t count = broad->candidates.count + cy_solids_most_touches(world) + collision->rigid_touches.count;
    if (count >= CY_MAX_CANDIDATES) {
        return cy_refuse_crowding(world);
    }
    if (!found || !reserve_pairs(world, count)) {
        return cy_refuse_memory(world, "contacts");
    }
    test_candidates(world);
    cy_solids_add_touches(world, &collision->touches);
    return CY_OK;
}

cy_result cy_refuse_crowding(const cy_world* world) {
    return cy_refuse(world, CY_LIMIT_EXCEEDED, "more than %d pairs of colliders are close together",
                     CY_MAX_CANDIDATES);
}

// Whatever moves a collider from here on, be it a hook, a tween or a command, is part of its next way.
static void leave_trails(cy_world* world) {
    if (!world->collision->any_swept || !cy_trails_reach(world, CY_TRAIL_SWEPT, world->actors.count)) {
        return;
    }
    for (uint32_t index = 0; index < world->colliders->count; index++) {
        if (world->collision->broad.proxies.items[index].layer) {
            cy_trail_leave(world, CY_TRAIL_SWEPT, world->colliders->slots[index]);
        }
    }
}

// Making the proxies shows whether there are solids, which spares a world of triggers a pass to look for
// them.
static cy_result settle_and_make_proxies(cy_world* world) {
    if (!reserve_colliders(world, world->colliders->count)) {
        return cy_refuse_memory(world, "contacts");
    }
    cy_solids_clear(world);
    if (world->trails[CY_TRAIL_SETTLED].count == 0 && !make_proxies(world)) {
        return CY_OK;
    }
    cy_result result = cy_solids_settle(world);
    make_proxies(world);
    return result;
}

static cy_result add_rigid_touches(cy_world* world) {
    cy_collision* collision = world->collision;
    cy_touch_list* touches = &collision->touches;
    if (!reserve_pairs(world, touches->count + collision->rigid_touches.count)) {
        return cy_refuse_memory(world, "contacts");
    }
    for (size_t i = 0; i < collision->rigid_touches.count; i++) {
        touches->items[touches->count++] = collision->rigid_touches.items[i];
    }
    return CY_OK;
}

cy_result cy_contacts_run(cy_world* world) {
    cy_collision* collision = world->collision;
    cy_result result = collision->move_rigids ? collision->move_rigids(world) : CY_OK;
    if (collision->are_rigids_alone || (world->colliders->count == 0 && world->pairs.count == 0)) {
        world->trails[CY_TRAIL_SETTLED].count = collision->touches.count = 0;
        collision->any_swept = false;
        cy_solids_clear(world);
    } else if (!result) {
        result = settle_and_make_proxies(world);
        result = result ? result : find_touches(world);
    }
    result = result ? result : add_rigid_touches(world);
    world->trails[CY_TRAIL_SWEPT].count = 0;
    world->loans.has_lent = false;
    if (!result) {
        sort_touches(collision);
        leave_trails(world);
        cy_deliver_contacts(world);
    }
    return result;
}
