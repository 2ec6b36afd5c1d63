// Asking what is at a place.
//
// A game moves actors by writing to their transforms, which no index could notice, so a query walks the dense
// colliders and rejects most by their bounds.
#include "sim/contact/shape.h"
#include "sim/world/parts.h"

typedef void visitor(void* search, cy_actor actor, const cy_figure* figure);

static void visit_near(const cy_world* world, cy_bounds area, uint32_t mask, visitor* visit, void* search) {
    const cy_pool* pool = world->colliders;
    mask = mask ? mask : UINT32_MAX;
    for (uint32_t index = 0; index < pool->count;) {
        cy_transform* transforms = NULL;
        uint32_t count = cy_transform_run(world, pool, index, pool->count, &transforms);
        const cy_collider* colliders = cy_pool_item(pool, index);
        for (uint32_t i = 0; i < count; i++) {
            if (!(colliders[i].layer & mask)) {
                continue;
            }
            cy_bounds bounds = cy_collider_bounds(&colliders[i], &transforms[i]);
            if (!cy_bounds_touch(area, bounds) || !cy_bounds_are_finite(bounds)) {
                continue;
            }
            cy_actor actor = cy_actor_in_slot(world, pool->slots[index + i]);
            if (cy_is_alive(world, actor)) {
                cy_figure figure = cy_figure_of(&colliders[i], &transforms[i]);
                visit(search, actor, &figure);
            }
        }
        index += count ? count : 1;
    }
}

typedef struct area_search {
    cy_figure figure;
    cy_actor* found;
    size_t capacity, count;
} area_search;

static void collect(void* data, cy_actor actor, const cy_figure* figure) {
    area_search* search = data;
    cy_meeting meeting;
    if (!cy_figures_overlap(&search->figure, figure, &meeting)) {
        return;
    }
    size_t place = search->count < search->capacity ? search->count : search->capacity;
    for (; place > 0 && search->found[place - 1] > actor; place--) {
        if (place < search->capacity) {
            search->found[place] = search->found[place - 1];
        }
    }
    if (place < search->capacity) {
        search->found[place] = actor;
    }
    search->count++;
}

static size_t query_area(const cy_world* world, cy_figure figure, uint32_t mask, cy_actor* found,
                         size_t capacity) {
    area_search search = {figure, found, found ? capacity : 0, 0};
    visit_near(world, cy_figure_bounds(&figure), mask, collect, &search);
    return search.count;
}

static cy_figure circle_at(cy_vec2 center, float radius) {
    return (cy_figure){.center = {center.x, center.y}, .axis = {1, 0}, .radius = cy_max(radius, 0)};
}

size_t cy_query_point(const cy_world* world, cy_vec2 point, uint32_t mask, cy_actor* found, size_t capacity) {
    return query_area(world, circle_at(point, 0), mask, found, capacity);
}

size_t cy_query_circle(const cy_world* world, cy_vec2 center, float radius, uint32_t mask, cy_actor* found,
                       size_t capacity) {
    return query_area(world, circle_at(center, cy_min(radius, 1e38f)), mask, found, capacity);
}

size_t cy_query_box(const cy_world* world, cy_vec2 center, cy_vec2 size, float rotation, uint32_t mask,
                    cy_actor* found, size_t capacity) {
    cy_transform place = {.position = center, .rotation = rotation};
    return query_area(world, cy_figure_of(&(cy_collider){.size = size}, &place), mask, found, capacity);
}

typedef struct ray_search {
    cy_figure start;
    cy_point way;
    cy_actor actor;
    cy_meeting first;
} ray_search;

static void keep_nearest(void* data, cy_actor actor, const cy_figure* figure) {
    ray_search* search = data;
    cy_meeting meeting;
    if (cy_figures_sweep(&search->start, search->way, figure, &meeting) &&
        (meeting.time < search->first.time ||
         (meeting.time == search->first.time && actor < search->actor))) {
        search->actor = actor;
        search->first = meeting;
    }
}

cy_ray_hit cy_query_ray(const cy_world* world, cy_vec2 from, cy_vec2 to, uint32_t mask) {
    ray_search search = {
        .start = circle_at(from, 0),
        .way = {(double)to.x - from.x, (double)to.y - from.y},
        .first = {.time = INFINITY},
    };
    if (isfinite(search.way.x + search.way.y)) {
        cy_bounds area = {cy_min(from.x, to.x), cy_min(from.y, to.y), cy_max(from.x, to.x),
                          cy_max(from.y, to.y)};
        visit_near(world, area, mask, keep_nearest, &search);
    }
    if (!search.actor) {
        return (cy_ray_hit){.point = to, .fraction = 1};
    }
    cy_point point = cy_point_add(search.start.center, search.way, search.first.time);
    cy_point inward = search.first.time > 0 ? search.first.normal : (cy_point){0, 0};
    return (cy_ray_hit){
        .actor = search.actor,
        .point = cy_vec((float)point.x, (float)point.y),
        .normal = cy_vec((float)(0 - inward.x), (float)(0 - inward.y)),
        .fraction = (float)search.first.time,
    };
}
