// The built-in movement.
#include "sim/world/parts.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

CY_COMPONENT(cy_motion, .phase = CY_PHASE_INTEGRATE, .needs = {&cy_transform_type});

static void integrate_one(cy_transform* transform, const cy_motion* motion, float dt) {
    float distance = motion->speed * dt;
    transform->position.x += motion->direction.x * distance;
    transform->position.y += motion->direction.y * distance;
}

// The vector version takes two at a time through the same operations, so it gives the same bits.
static void integrate(cy_transform* restrict transforms, const cy_motion* restrict motions, uint32_t count,
                      float dt) {
    uint32_t i = 0;
#ifdef __SSE2__
    for (; i + 2 <= count; i += 2) {
        __m128 first = _mm_loadu_ps((const float*)&motions[i]);      // x, y, speed, next x
        __m128 second = _mm_loadu_ps((const float*)&motions[i] + 2); // speed, next x, y, speed
        __m128 directions = _mm_shuffle_ps(first, second, _MM_SHUFFLE(2, 1, 1, 0));
        __m128 speeds = _mm_shuffle_ps(first, second, _MM_SHUFFLE(3, 3, 2, 2));
        __m64* here = (__m64*)&transforms[i].position;
        __m64* next = (__m64*)&transforms[i + 1].position;
        __m128 places = _mm_loadh_pi(_mm_loadl_pi(_mm_setzero_ps(), here), next);
        places = _mm_add_ps(places, _mm_mul_ps(directions, _mm_mul_ps(speeds, _mm_set1_ps(dt))));
        _mm_storel_pi(here, places);
        _mm_storeh_pi(next, places);
    }
#endif
    for (; i < count; i++) {
        integrate_one(&transforms[i], &motions[i], dt);
    }
}

void cy_motions_run(cy_world* world) {
    const cy_pool* pool = world->motions;
    if (pool->active) {
        cy_indexes_drop(world);
    }
    for (uint32_t index = 0; index < pool->active;) {
        cy_transform* transforms = NULL;
        uint32_t count = cy_transform_run(world, pool, index, pool->active, &transforms);
        integrate(transforms, cy_pool_item(pool, index), count, world->fixed.dt);
        index += count ? count : 1;
    }
}

static const char default_axis[] = "move";

static void start_steering(cy_world* world, cy_actor self, void* data) {
    (void)world;
    (void)self;
    cy_action_movement* movement = data;
    movement->action = movement->action ? movement->action : cy_id_of(default_axis);
    movement->scale = movement->scale != 0 ? movement->scale : 1;
}

static int find_axis(const cy_world* world, cy_id id) {
    for (int i = 0; i < world->action_count; i++) {
        cy_action_kind kind = world->game.actions[i].kind;
        if (world->action_ids[i] == id && (kind == CY_ACTION_AXIS || kind == CY_ACTION_AXIS2)) {
            return i;
        }
    }
    return -1;
}

static void report_no_axis(const cy_world* world, cy_id id) {
    const char* name = id == cy_id_of(default_axis) ? default_axis : cy_world_cue_name(world, id);
    if (name) {
        cy_mistake(world, CY_NOT_FOUND, "the game has no axis \"%s\"; add it to `actions` in the cy_game",
                   name);
    } else {
        cy_mistake(world, CY_NOT_FOUND, "a cy_action_movement's `action` is the id of no axis of the game");
    }
}

static void steer(cy_world* world, cy_actor self, void* data) {
    const cy_action_movement* movement = data;
    int index = find_axis(world, movement->action);
    if (index < 0) {
        report_no_axis(world, movement->action);
        return;
    }
    if (cy_check_player(world, movement->player)) {
        return;
    }
    cy_motion* motion = cy_pool_find(world->motions, cy_slot_of(self));
    motion->direction = cy_vec_scale(cy_axis_at(world, movement->player, index), movement->scale);
}

CY_COMPONENT(cy_action_movement, .needs = {&cy_motion_type}, .start = start_steering, .update = steer);
