// Asking what is at a place, or near it.
#include "sim/contact/query.h"

#include "sim/world/parts.h"

// No mask, so that all layers share the grids.
static cy_proxy proxy_of(const cy_collider* collider, const cy_transform* transform) {
    cy_proxy proxy = cy_collider_proxy(collider, transform);
    proxy.mask = UINT32_MAX;
    return proxy;
}

static void make_proxies(const cy_world* world, uint32_t index, uint32_t end, cy_proxy* proxies) {
    const cy_pool* pool = world->colliders;
    while (index < end) {
        cy_transform* transforms = NULL;
        uint32_t count = end - index > 1 ? cy_transform_run(world, pool, index, end, &transforms) : 0;
        const cy_collider* colliders = cy_pool_item(pool, index);
        for (uint32_t i = 0; i < count; i++) {
            *proxies++ = proxy_of(&colliders[i], &transforms[i]);
        }
        if (!count) {
            *proxies++ = pool->states[index] == CY_ITEM_REMOVED
                             ? (cy_proxy){0}
                             : proxy_of(colliders, cy_pool_find(world->transforms, pool->slots[index]));
        }
        index += count ? count : 1;
    }
}

const cy_index_def cy_collider_index = {CY_COLLIDER_INDEX, &cy_collider_type, make_proxies};

// The best few of many, kept in the caller's array as a heap with the worst on top.
typedef struct shortlist {
    const cy_world* world;
    cy_figure figure;
    bool by_distance; // from the figure's centre, and then by age; otherwise by age alone
    cy_actor* found;
    size_t capacity, count;
} shortlist;

static double distance_to(cy_point point, const cy_figure* figure) {
    if (figure->hull) {
        double depth = cy_hulls_part(&(cy_figure){point, .axis = {1, 0}}, figure).depth;
        return depth < 0 ? -depth : 0;
    }
    cy_point gap = cy_point_add(figure->center, point, -1);
    if (figure->is_box) {
        cy_point out = {fabs(cy_point_dot(gap, figure->axis)) - figure->half.x,
                        fabs(gap.y * figure->axis.x - gap.x * figure->axis.y) - figure->half.y};
        gap = (cy_point){out.x > 0 ? out.x : 0, out.y > 0 ? out.y : 0};
    }
    double distance = sqrt(cy_point_dot(gap, gap)) - figure->radius;
    return distance > 0 ? distance : 0;
}

typedef struct entry {
    double distance;
    cy_actor actor;
} entry;

static inline entry entry_of(const shortlist* list, cy_actor actor) {
    if (!list->by_distance) {
        return (entry){0, actor};
    }
    cy_figure figure =
        cy_figure_in(list->world, cy_slot_of(actor), cy_pool_find(list->world->colliders, cy_slot_of(actor)),
                     cy_pool_find(list->world->transforms, cy_slot_of(actor)));
    return (entry){distance_to(list->figure.center, &figure), actor};
}

static inline bool is_worse(entry a, entry b) {
    return a.distance > b.distance || (a.distance == b.distance && a.actor > b.actor);
}

// Puts an actor at a place of the heap, or as far below it as it belongs.
static void sink(const shortlist* list, cy_actor actor, size_t place, size_t count) {
    entry sinking = entry_of(list, actor);
    for (size_t child; (child = 2 * place + 1) < count; place = child) {
        entry worst = entry_of(list, list->found[child]);
        entry second = child + 1 < count ? entry_of(list, list->found[child + 1]) : worst;
        child += is_worse(second, worst);
        if (!is_worse(is_worse(second, worst) ? second : worst, sinking)) {
            break;
        }
        list->found[place] = list->found[child];
    }
    list->found[place] = actor;
}

static void make_heap(const shortlist* list, size_t count) {
    for (size_t place = count / 2; place-- > 0;) {
        sink(list, list->found[place], place, count);
    }
}

static inline void offer(shortlist* list, cy_actor actor) {
    if (list->count < list->capacity) {
        list->found[list->count] = actor;
    } else if (list->capacity > 0) {
        if (list->count == list->capacity) {
            make_heap(list, list->capacity);
        }
        if (is_worse(entry_of(list, list->found[0]), entry_of(list, actor))) {
            sink(list, actor, 0, list->capacity);
        }
    }
    list->count++;
}

// Gives how many are in it.
static inline size_t put_in_order(const shortlist* list) {
    enum {
        FEW = 16
    };
    size_t count = list->count < list->capacity ? list->count : list->capacity;
    cy_actor* found = list->found;
    if (count <= FEW && !list->by_distance) {
        for (size_t i = 1; i < count; i++) {
            for (size_t j = i; j > 0; j--) { // with no branch on the values, which nothing could predict
                cy_actor first = found[j - 1], second = found[j];
                found[j - 1] = first < second ? first : second;
                found[j] = first < second ? second : first;
            }
        }
        return count;
    }
    make_heap(list, count);
    for (size_t left = count; left-- > 1;) {
        cy_actor last = found[left];
        found[left] = found[0];
        sink(list, last, 0, left);
    }
    return count;
}

static inline void collect_overlapping(void* data, cy_actor actor, const cy_figure* figure) {
    shortlist* list = data;
    cy_point gap = cy_point_add(figure->center, list->figure.center, -1);
    double reach = figure->radius + list->figure.radius;
    cy_meeting meeting;
    if (figure->is_box || list->figure.is_box ? cy_figures_overlap(&list->figure, figure, &meeting)
                                              : cy_point_dot(gap, gap) <= reach * reach) {
        offer(list, actor);
    }
}

static size_t query_area(const cy_world* world, cy_figure figure, uint32_t mask, cy_actor* found,
                         size_t capacity) {
    shortlist list = {world, figure, false, found, found ? capacity : 0, 0};
    cy_visit_colliders(world, cy_figure_bounds(&figure), mask, collect_overlapping, &list);
    put_in_order(&list);
    return list.count;
}

static float usable_radius(float radius) {
    return cy_max(cy_min(radius, 1e38f), 0);
}

size_t cy_query_point(const cy_world* world, cy_vec2 point, uint32_t mask, cy_actor* found, size_t capacity) {
    return query_area(world, cy_circle_at(point, 0), mask, found, capacity);
}

size_t cy_query_circle(const cy_world* world, cy_vec2 center, float radius, uint32_t mask, cy_actor* found,
                       size_t capacity) {
    return query_area(world, cy_circle_at(center, usable_radius(radius)), mask, found, capacity);
}

size_t cy_query_box(const cy_world* world, cy_vec2 center, cy_vec2 size, float rotation, uint32_t mask,
                    cy_actor* found, size_t capacity) {
    cy_transform place = {.position = center, .rotation = rotation};
    return query_area(world, cy_figure_of(&(cy_collider){.size = size}, &place), mask, found, capacity);
}

static void collect_in_range(void* data, cy_actor actor, const cy_figure* figure) {
    shortlist* list = data;
    if (distance_to(list->figure.center, figure) <= list->figure.radius) {
        offer(list, actor);
    }
}

// It looks in ever wider circles, until one holds enough. The first is about as wide as the latest searches
// needed.
size_t cy_query_nearest(const cy_world* world, cy_vec2 point, float range, uint32_t mask, cy_actor* found,
                        size_t capacity) {
    if (!found || !capacity || !cy_vec_is_finite(point)) {
        return 0;
    }
    range = usable_radius(range);
    float* usual = (float*)&world->caches.usual_nearest;
    float radius = *usual > 0 ? 1.4f * *usual : range;
    for (int round = 1;; round++) {
        shortlist list = {world, cy_circle_at(point, cy_min(radius, range)), true, found, capacity, 0};
        cy_visit_colliders(world, cy_figure_bounds(&list.figure), mask, collect_in_range, &list);
        if (list.count >= capacity) {
            put_in_order(&list);
            float needed = cy_max((float)entry_of(&list, found[capacity - 1]).distance, 1e-3f);
            *usual = *usual > 0 ? cy_lerp(*usual, cy_min(needed, 2 * *usual), 0.25f) : needed;
            return capacity;
        }
        if (radius >= range) {
            return put_in_order(&list);
        }
        radius *= round < 16 ? 2 : 0x1p16f;
    }
}
