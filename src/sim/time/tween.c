// Tweens: finding a field by its path, moving it, and taking it over from another tween.
#include <string.h>

#include "base/hash.h"
#include "sim/world/parts.h"

typedef enum field_kind {
    FIELD_OTHER,
    FIELD_FLOAT,
    FIELD_VEC2,
    FIELD_COLOR,
} field_kind;

static const cy_field* field_named(const cy_layout* layout, const char* name, size_t length) {
    for (uint32_t i = 0; layout->kind == CY_KIND_STRUCT && i < layout->count; i++) {
        if (strncmp(layout->fields[i].name, name, length) == 0 && layout->fields[i].name[length] == 0) {
            return &layout->fields[i];
        }
    }
    return NULL;
}

// Reads "[N]" and moves past it.
static bool read_index(const char** cursor, uint32_t count, uint32_t* index) {
    const char* text = *cursor;
    if (*text++ != '[' || *text == ']') {
        return false;
    }
    for (*index = 0; *text >= '0' && *text <= '9' && *index < count; text++) {
        *index = *index * 10 + (uint32_t)(*text - '0');
    }
    *cursor = text + 1;
    return *text == ']' && *index < count;
}

// Follows a path such as "trail[2].x".
static const cy_layout* follow_path(const cy_layout* layout, const char* path, uint32_t* offset) {
    for (;;) {
        size_t length = strcspn(path, ".[");
        const cy_field* field = field_named(layout, path, length);
        uint32_t index = 0;
        path += length;
        if (!field || (field->count && !read_index(&path, field->count, &index))) {
            return NULL;
        }
        layout = field->layout;
        *offset += field->offset + index * layout->size;
        if (*path != '.') {
            return *path ? NULL : layout;
        }
        path++;
    }
}

static field_kind kind_of(const cy_layout* layout) {
    if (layout && layout->kind == CY_KIND_FLOAT && layout->size == sizeof(float)) {
        return FIELD_FLOAT;
    }
    if (layout && layout->kind == CY_KIND_COLOR) {
        return FIELD_COLOR;
    }
    return layout && strcmp(layout->name, "cy_vec2") == 0 ? FIELD_VEC2 : FIELD_OTHER;
}

// Tweens compete for parts of a field: a float, a colour, or each half of a cy_vec2. All are this size.
#define PART_SIZE ((uint32_t)sizeof(float))

static uint32_t end_of(const cy_task_record* tween) {
    return tween->offset + (tween->field_kind == FIELD_VEC2 ? 2 : 1) * PART_SIZE;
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
    tween->field_kind = FIELD_FLOAT;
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
static bool has_wrong_goal(const cy_tween_def* def, field_kind kind) {
    bool given[] = {
        [FIELD_FLOAT] = def->to != 0,
        [FIELD_VEC2] = def->to_vec2.x != 0 || def->to_vec2.y != 0,
        [FIELD_COLOR] = def->to_color != 0,
    };
    return !given[kind] && (given[FIELD_FLOAT] || given[FIELD_VEC2] || given[FIELD_COLOR]);
}

// Gives the field's kind and offset, or FIELD_OTHER after a refusal.
static field_kind check_tween(const cy_world* world, const cy_tween_def* def, uint32_t* offset) {
    static const char* const goals[] = {
        [FIELD_FLOAT] = "to", [FIELD_VEC2] = "to_vec2", [FIELD_COLOR] = "to_color"};
    if (!def->type || !def->field) {
        cy_mistake(world, CY_INVALID_ARGUMENT, "a tween needs a `type` and a `field`");
        return FIELD_OTHER;
    }
    const char* type = def->type->layout->name;
    field_kind kind = kind_of(follow_path(def->type->layout, def->field, offset));
    if (kind == FIELD_OTHER) {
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
    return FIELD_OTHER;
}

cy_task cy_tween_start(cy_world* world, const cy_tween_def* def) {
    uint32_t offset = 0;
    field_kind kind = check_tween(world, def, &offset);
    if (kind == FIELD_OTHER) {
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
    state->to = kind == FIELD_FLOAT ? cy_vec(def->to, 0) : def->to_vec2;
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
    if (tween->field_kind == FIELD_COLOR) {
        move_color(state, field, amount);
    } else {
        move_floats(state, field, tween->field_kind == FIELD_FLOAT ? sizeof(float) : sizeof(cy_vec2), amount);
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
