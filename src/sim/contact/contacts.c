// Finding which colliders touch in a step.
#include "sim/contact/contacts.h"

#include <string.h>

#include "base/sort.h"
#include "sim/world/parts.h"

enum {
    FIRST_ROOM = 128, // colliders and pairs, so that a small game never allocates in play
    INDEX_BITS = CY_SLOT_BITS,
    INDEX_MASK = (1 << INDEX_BITS) - 1,
};

static void start_collider(cy_world* world, cy_actor self, void* data) {
    cy_trail* trail = cy_trail_of(world, cy_slot_of(self));
    if (trail) {
        *trail = (cy_trail){0};
    }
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
    return cy_broad_reserve(&world->collision->broad, count) &&
           cy_array_reserve(world->allocator, &world->collision->discs, count);
}

bool cy_collision_create(cy_world* world) {
    world->collision = cy_alloc(world->allocator, sizeof *world->collision);
    if (!world->collision) {
        return false;
    }
    world->collision->broad.allocator = world->allocator;
    return reserve_colliders(world, FIRST_ROOM) && reserve_pairs(world, FIRST_ROOM) &&
           cy_array_reserve(world->allocator, &world->trails, FIRST_ROOM);
}

void cy_collision_destroy(cy_world* world) {
    cy_collision* collision = world->collision;
    if (!collision) {
        return;
    }
    cy_broad_free(&collision->broad);
    cy_array_free(world->allocator, &collision->discs);
    cy_array_free(world->allocator, &collision->touches);
    cy_array_free(world->allocator, &collision->spare);
    cy_array_free(world->allocator, &collision->keys);
    cy_array_free(world->allocator, &collision->pairs);
    cy_free(world->allocator, collision);
}

bool cy_hulls_overlap(cy_hull a, cy_hull b, cy_meeting* meeting) {
    cy_figure first = cy_figure_of(a.collider, a.transform);
    cy_figure second = cy_figure_of(b.collider, b.transform);
    return cy_figures_overlap(&first, &second, meeting);
}

static double shrunk(double length, double skin) {
    return length > 2 * skin ? length - skin : length / 2;
}

bool cy_hulls_sweep(cy_hull a, cy_hull b, double skin, cy_meeting* meeting) {
    cy_figure first = cy_figure_of(a.collider, a.transform);
    cy_figure second = cy_figure_of(b.collider, b.transform);
    first.center = cy_point_add(first.center, cy_hull_way(a), -1);
    second.center = cy_point_add(second.center, cy_hull_way(b), -1);
    first.radius = shrunk(first.radius, skin);
    first.half = (cy_point){shrunk(first.half.x, skin), shrunk(first.half.y, skin)};
    return cy_figures_sweep(&first, cy_point_add(cy_hull_way(a), cy_hull_way(b), -1), &second, meeting);
}

static bool is_plain(const cy_collider* collider) {
    return !collider->solid && !collider->swept && cy_is_centred_circle(collider);
}

// Gives whether any collider is swept.
static bool make_proxies(const cy_world* world, cy_proxy* restrict proxies, cy_disc* restrict discs) {
    const cy_pool* pool = world->colliders;
    bool any_swept = false;
    for (uint32_t index = 0; index < pool->count;) {
        cy_transform* transforms = NULL;
        uint32_t count = cy_transform_run(world, pool, index, pool->count, &transforms);
        if (!count) {
            proxies[index++] = (cy_proxy){0};
            continue;
        }
        const cy_collider* colliders = cy_pool_item(pool, index);
        for (uint32_t i = 0; i < count; i++, index++) {
            cy_bounds bounds = cy_collider_bounds(&colliders[i], &transforms[i]);
            uint32_t layer = cy_bounds_are_finite(bounds) ? colliders[i].layer : 0;
            proxies[index] = (cy_proxy){bounds, layer, colliders[i].mask};
            discs[index] =
                (cy_disc){transforms[i].position, is_plain(&colliders[i]) ? colliders[i].radius : 0};
            any_swept |= colliders[i].swept;
        }
    }
    return any_swept;
}

// Every collider's way counts, since a swept one must also meet what crosses its path. A solid that slides
// along what it hits ends within the circle that has its way as diameter.
static void stretch_proxies(const cy_world* world, cy_proxy* proxies) {
    for (uint32_t index = 0; index < world->colliders->count; index++) {
        if (!proxies[index].layer) {
            continue;
        }
        cy_hull hull = cy_hull_at(world, index);
        cy_point way = cy_hull_way(hull);
        cy_point more = {fabs(way.x) / 2, fabs(way.y) / 2};
        if (hull.collider->solid && hull.collider->swept) {
            more.x = more.y = sqrt(cy_point_dot(more, more));
        }
        cy_bounds now = proxies[index].bounds;
        cy_bounds all = cy_bounds_around((float)(((double)now.left + now.right - way.x) / 2),
                                         (float)(((double)now.top + now.bottom - way.y) / 2),
                                         (float)(((double)now.right - now.left) / 2 + more.x),
                                         (float)(((double)now.bottom - now.top) / 2 + more.y));
        proxies[index].bounds = cy_bounds_are_finite(all) ? all : now;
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

static cy_touch touch_of(const cy_world* world, cy_candidate candidate) {
    const uint32_t* slots = world->colliders->slots;
    cy_actor a = world->actors.items[slots[candidate.a]].handle;
    cy_actor b = world->actors.items[slots[candidate.b]].handle;
    bool swapped = b < a; // as likely as not, so it picks places rather than branches
    cy_touch touch = {0};
    touch.actors[swapped] = a;
    touch.actors[!swapped] = b;
    touch.colliders[swapped] = candidate.a;
    touch.colliders[!swapped] = candidate.b;
    return touch;
}

// Two that only overlapped as the step began, and have been told of it, have parted.
static bool met_on_the_way(const cy_world* world, const cy_touch* touch, cy_hull a, cy_hull b,
                           cy_meeting* meeting) {
    return cy_hulls_sweep(a, b, 0, meeting) && (meeting->time > 0 || !cy_touched_before(world, touch));
}

static bool test_hulls(const cy_world* world, cy_touch* touch) {
    cy_hull a = cy_hull_at(world, touch->colliders[0]);
    cy_hull b = cy_hull_at(world, touch->colliders[1]);
    touch->solid = a.collider->solid && b.collider->solid;
    cy_meeting meeting;
    if (!touch->met && (cy_hulls_overlap(a, b, &meeting) || ((a.collider->swept || b.collider->swept) &&
                                                             met_on_the_way(world, touch, a, b, &meeting)))) {
        cy_touch_meet(touch, &meeting);
    }
    return touch->met;
}

static bool test_touch(const cy_world* world, cy_touch* touch) {
    cy_disc a = world->collision->discs.items[touch->colliders[0]];
    cy_disc b = world->collision->discs.items[touch->colliders[1]];
    if (a.radius == 0 || b.radius == 0) {
        return test_hulls(world, touch);
    }
    cy_point gap = {(double)b.center.x - a.center.x, (double)b.center.y - a.center.y};
    cy_meeting meeting;
    if (cy_within(gap, (double)a.radius + b.radius, &meeting)) {
        cy_touch_meet(touch, &meeting);
    }
    return touch->met;
}

// Swept solids are stopped first, so that nothing behind a wall hears of them. Their pairs leave the
// candidates.
static void find_swept_solids(cy_world* world) {
    cy_collision* collision = world->collision;
    cy_touch_list* touches = &collision->touches;
    size_t others = 0;
    for (size_t i = 0; i < collision->broad.candidates.count; i++) {
        cy_candidate candidate = collision->broad.candidates.items[i];
        const cy_collider* a = cy_pool_item(world->colliders, candidate.a);
        const cy_collider* b = cy_pool_item(world->colliders, candidate.b);
        if (a->solid && b->solid && (a->swept || b->swept)) {
            touches->items[touches->count++] = touch_of(world, candidate);
        } else {
            collision->broad.candidates.items[others++] = candidate;
        }
    }
    collision->broad.candidates.count = others;
    sort_touches(collision);
    cy_stop_swept_solids(world, touches, collision->keys.items);
}

static cy_result find_touches(cy_world* world) {
    cy_collision* collision = world->collision;
    cy_broad* broad = &collision->broad;
    if (!reserve_colliders(world, world->colliders->count)) {
        return cy_refuse_memory(world, "contacts");
    }
    broad->proxies.count = world->colliders->count;
    bool any_swept = make_proxies(world, broad->proxies.items, collision->discs.items);
    collision->any_swept = any_swept;
    if (any_swept) {
        if (!cy_array_reserve(world->allocator, &world->trails, world->actors.capacity)) {
            return cy_refuse_memory(world, "contacts");
        }
        stretch_proxies(world, broad->proxies.items);
    }
    bool found = cy_broad_find(broad);
    if (!found && broad->candidates.count == CY_MAX_CANDIDATES) {
        return cy_refuse(world, CY_LIMIT_EXCEEDED, "more than %d pairs of colliders are close together",
                         CY_MAX_CANDIDATES);
    }
    if (!found || !reserve_pairs(world, broad->candidates.count)) {
        return cy_refuse_memory(world, "contacts");
    }
    cy_touch_list* touches = &collision->touches;
    touches->count = 0;
    if (any_swept) {
        find_swept_solids(world);
    }
    for (size_t i = 0; i < broad->candidates.count; i++) {
        touches->items[touches->count++] = touch_of(world, broad->candidates.items[i]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < touches->count; i++) {
        touches->items[kept] = touches->items[i];
        kept += test_touch(world, &touches->items[kept]);
    }
    touches->count = kept;
    sort_touches(collision);
    return CY_OK;
}

// Whatever moves a collider from here on, be it a hook, a tween or a command, is part of its next way.
static void leave_trails(cy_world* world) {
    world->trails.count = world->collision->any_swept ? world->actors.count : 0;
    if (!world->trails.count) {
        return;
    }
    memset(world->trails.items, 0, world->trails.count * sizeof(cy_trail));
    for (uint32_t index = 0; index < world->colliders->count; index++) {
        if (world->collision->broad.proxies.items[index].layer) {
            uint32_t slot = world->colliders->slots[index];
            const cy_transform* transform = cy_pool_find(world->transforms, slot);
            world->trails.items[slot] = (cy_trail){world->actors.items[slot].handle, transform->position};
        }
    }
}

cy_result cy_contacts_run(cy_world* world) {
    if (world->colliders->count == 0 && world->pairs.count == 0) {
        world->trails.count = 0;
        return CY_OK;
    }
    cy_result result = find_touches(world);
    if (result) {
        world->trails.count = 0;
        return result;
    }
    cy_push_solids_apart(world, &world->collision->touches);
    leave_trails(world);
    cy_deliver_contacts(world);
    return CY_OK;
}
