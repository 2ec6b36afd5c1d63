// Tweens: moving a field, and taking it over from another tween.
#include <string.h>

#include "base/hash.h"
#include "sim/reflect/value.h"

cy_tweened cy_tweened_kind(const cy_layout* layout) {
    if (layout && layout->kind == CY_KIND_FLOAT && layout->size == sizeof(float)) {
        return CY_TWEENED_FLOAT;
    }
    if (layout && layout->kind == CY_KIND_COLOR) {
        return CY_TWEENED_COLOR;
    }
    bool is_vector = layout && layout->size == sizeof(cy_vec2) && strcmp(layout->name, "cy_vec2") == 0;
    return is_vector && cy_layouts_are_alike(layout, &cy_layout_of_cy_vec2) ? CY_TWEENED_VEC2
                                                                            : CY_TWEENED_NOTHING;
}

// Tweens compete for parts of a field: a float, a colour, or each half of a cy_vec2. All are this size.
#define PART_SIZE ((uint32_t)sizeof(float))

static uint32_t end_of(const cy_task_record* tween) {
    return tween->offset + (tween->field_kind == CY_TWEENED_VEC2 ? 2 : 1) * PART_SIZE;
}

static uint64_t part_key(const cy_task_record* tween, uint32_t offset) {
    return (uint64_t)offset << 32 | (uint64_t)cy_slot_of(tween->state.actor) << 8 | tween->pool;
}

static void file_parts(cy_world* world, const cy_task_record* tween) {
    for (uint32_t offset = tween->offset; offset < end_of(tween); offset += PART_SIZE) {
        cy_lookup_put(&world->caches.moving_tweens, part_key(tween, offset), tween->state.task);
    }
}

// Makes sure that the cache has the parts of every moving tween, and room for those of one more.
static bool file_moving_tweens(cy_world* world) {
    const cy_task_list* list = &world->tasks[CY_TASK_TWEEN];
    if (world->caches.moving_tweens.room >= 2) {
        return true;
    }
    if (!cy_lookup_start(&world->caches.moving_tweens, world->allocator, 2 * list->count)) {
        cy_refuse_memory(world, "a tween");
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].state.begun && cy_task_is_alive(world, &list->items[i])) {
            file_parts(world, &list->items[i]);
        }
    }
    return true;
}

// The tween that is moving the part of `tween`'s field at that offset, or NULL.
static cy_task_record* rival_at(const cy_world* world, const cy_task_record* tween, uint32_t offset) {
    cy_task handle = cy_lookup_get(&world->caches.moving_tweens, part_key(tween, offset));
    cy_task_record* rival = handle ? cy_task_find(world, handle) : NULL;
    return rival && cy_task_is_alive(world, rival) ? rival : NULL;
}

static bool covers(const cy_task_record* tween, const cy_task_record* other) {
    return tween->offset <= other->offset && end_of(other) <= end_of(tween);
}

// Turns a tween of a cy_vec2 into one of its x or y alone, as if ".x" or ".y" had ended its path.
static void keep_half(cy_task_record* tween, bool keeps_y) {
    cy_task_state* state = &tween->state;
    state->subject = cy_fnv_add(cy_fnv_add(state->subject, '.'), keeps_y ? 'y' : 'x');
    state->from = cy_vec(keeps_y ? state->from.y : state->from.x, 0);
    state->to = cy_vec(keeps_y ? state->to.y : state->to.x, 0);
    tween->offset += keeps_y ? PART_SIZE : 0;
    tween->field_kind = CY_TWEENED_FLOAT;
}

// This waits for a tween's first move. So delays can line tweens up on one field, and a field that gets a new
// tween in every step still moves.
static void take_over(cy_world* world, const cy_task_record* tween) {
    if (!file_moving_tweens(world)) {
        return;
    }
    for (uint32_t offset = tween->offset; offset < end_of(tween); offset += PART_SIZE) {
        cy_task_record* rival = rival_at(world, tween, offset);
        if (rival && covers(tween, rival)) {
            cy_task_end(world, rival);
        } else if (rival) {
            keep_half(rival, offset == rival->offset);
        }
    }
    file_parts(world, tween);
}

// A rival could still end before `tween` first moves, and its hook start a tween that takes the field back.
static void silence_rivals(cy_world* world, const cy_task_record* tween) {
    if (!file_moving_tweens(world)) {
        return;
    }
    for (uint32_t offset = tween->offset; offset < end_of(tween); offset += PART_SIZE) {
        cy_task_record* rival = rival_at(world, tween, offset);
        if (rival && covers(tween, rival)) {
            rival->state.tag = 0;
        }
    }
}

// Whether a goal is given, but not in the member that fits the field.
static bool has_wrong_goal(const cy_tween_def* def, cy_tweened kind) {
    bool given[] = {
        [CY_TWEENED_FLOAT] = def->to != 0,
        [CY_TWEENED_VEC2] = def->to_vec2.x != 0 || def->to_vec2.y != 0,
        [CY_TWEENED_COLOR] = def->to_color != 0,
    };
    return !given[kind] && (given[CY_TWEENED_FLOAT] || given[CY_TWEENED_VEC2] || given[CY_TWEENED_COLOR]);
}

// Gives the field's kind and offset, or CY_TWEENED_NOTHING after a refusal.
static cy_tweened check_tween(const cy_world* world, const cy_tween_def* def, uint32_t* offset) {
    static const char* const goals[] = {
        [CY_TWEENED_FLOAT] = "to", [CY_TWEENED_VEC2] = "to_vec2", [CY_TWEENED_COLOR] = "to_color"};
    if (!def->type || !def->field) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "a tween needs a `type` and a `field`");
        return CY_TWEENED_NOTHING;
    }
    const char* type = def->type->layout->name;
    cy_tweened kind = cy_tweened_kind(cy_follow_path(def->type->layout, def->field, offset));
    if (kind == CY_TWEENED_NOTHING) {
        cy_mistake(world, CY_NOT_FOUND, "%s has no float, cy_vec2 or cy_color called \"%s\"", type,
                   def->field);
    } else if (has_wrong_goal(def, kind)) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "a tween of %s.%s takes its goal in `%s`", type, def->field,
                   goals[kind]);
    } else if (!cy_is_duration(def->seconds) || !cy_is_duration(def->delay) || !isfinite(def->to) ||
               !cy_vec_is_finite(def->to_vec2)) {
        cy_refuse(world, CY_INVALID_ARGUMENT, "a tween of %s.%s needs a finite goal, and times from 0", type,
                  def->field);
    } else {
        return kind;
    }
    return CY_TWEENED_NOTHING;
}

cy_task cy_tween_start(cy_world* world, const cy_tween_def* def) {
    uint32_t offset = 0;
    cy_tweened kind = check_tween(world, def, &offset);
    if (kind == CY_TWEENED_NOTHING) {
        return 0;
    }
    cy_task_record* tween = cy_task_add(world, CY_TASK_TWEEN, (cy_owner){def->actor, def->type});
    if (!tween) {
        return 0;
    }
    tween->offset = offset;
    tween->field_kind = (uint8_t)kind;
    cy_task_state* state = &tween->state;
    state->subject = cy_id_of(def->field);
    state->length = cy_ticks_in(world, def->seconds);
    state->left = state->length + cy_ticks_in(world, def->delay) - world->overdue;
    state->easing = def->easing;
    state->tag = def->tag;
    state->to = kind == CY_TWEENED_FLOAT ? cy_vec(def->to, 0) : def->to_vec2;
    state->to_color = def->to_color;
    if (def->delay == 0) {
        silence_rivals(world, tween);
    }
    return state->task;
}

static void move_color(cy_task_state* state, cy_color* field, float amount) {
    if (!state->begun) {
        state->from_color = *field ? *field : CY_WHITE; // as a tint of 0 is drawn
    }
    *field = state->left > 0 ? cy_color_mix(state->from_color, state->to_color, amount) : state->to_color;
}

static void move_floats(cy_task_state* state, void* field, size_t size, float amount) {
    if (!state->begun) {
        memcpy(&state->from, field, size);
        state->from = cy_vec_is_finite(state->from) ? state->from : state->to;
    }
    cy_vec2 value = state->left > 0 ? cy_vec_lerp(state->from, state->to, amount) : state->to;
    memcpy(field, &value, size);
}

static void move_field(cy_world* world, cy_task_record* tween) {
    cy_task_state* state = &tween->state;
    const cy_pool* pool = &world->pools[tween->pool];
    uint8_t* item = state->actor ? cy_pool_find(pool, cy_slot_of(state->actor)) : cy_pool_item(pool, 0);
    void* field = item + tween->offset;
    cy_lend(world, pool, cy_slot_of(state->actor));
    double progress = state->left > 0 ? 1 - (double)state->left / (double)state->length : 1;
    float amount = cy_ease(state->easing, (float)progress);
    if (tween->field_kind == CY_TWEENED_COLOR) {
        move_color(state, field, amount);
    } else {
        move_floats(state, field, tween->field_kind == CY_TWEENED_FLOAT ? sizeof(float) : sizeof(cy_vec2),
                    amount);
    }
    state->begun = true;
}

void cy_tweens_run(cy_world* world) {
    for (size_t i = 0; i < world->active_tasks[CY_TASK_TWEEN]; i++) {
        cy_task_record* tween = &world->tasks[CY_TASK_TWEEN].items[i];
        cy_task_state* state = &tween->state;
        if (!cy_task_is_awake(world, tween)) {
            continue;
        }
        state->left -= world->fixed.core.step_ticks;
        if (state->left > 0 && state->left >= state->length) {
            continue;
        }
        if (!state->begun) {
            take_over(world, tween);
        }
        move_field(world, tween);
        cy_loans_end(world);
        if (state->left > 0) {
            continue;
        }
        cy_task_end(world, tween);
        if (state->tag) {
            cy_timer_deliver(world, state->actor, state->actor ? 0 : tween->pool, state->tag, -state->left);
        }
    }
}
