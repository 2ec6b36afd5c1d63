#include <string.h>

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

cy_task cy_tween_start(cy_world* world, const cy_tween_def* def) {
    if (!def->type || !def->field || !cy_is_duration(def->seconds) || !cy_is_duration(def->delay) ||
        !isfinite(def->to) || !isfinite(def->to_vec2.x) || !isfinite(def->to_vec2.y)) {
        cy_refuse(world, CY_INVALID_ARGUMENT,
                  "a tween needs a type, a field, a finite goal and times from 0");
        return 0;
    }
    uint32_t offset = 0;
    field_kind kind = kind_of(follow_path(def->type->layout, def->field, &offset));
    if (kind == FIELD_OTHER) {
        cy_refuse(world, CY_NOT_FOUND, "%s has no float, cy_vec2 or cy_color called \"%s\"",
                  def->type->layout->name, def->field);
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
    state->left = state->length + cy_ticks_in(world, def->delay);
    state->easing = def->easing;
    state->tag = def->tag;
    state->to = kind == FIELD_FLOAT ? cy_vec(def->to, 0) : def->to_vec2;
    state->to_color = def->to_color;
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
    }
    cy_vec2 value = state->left > 0 ? cy_vec_lerp(state->from, state->to, amount) : state->to;
    memcpy(field, &value, size);
}

static void move_field(cy_world* world, cy_task_record* tween) {
    cy_task_state* state = &tween->state;
    const cy_pool* pool = &world->pools[tween->pool];
    uint8_t* item = state->actor ? cy_pool_find(pool, cy_slot_of(state->actor)) : cy_pool_item(pool, 0);
    void* field = item + tween->offset;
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
        move_field(world, tween);
        if (state->left > 0) {
            continue;
        }
        cy_task_end(world, tween);
        if (state->tag) {
            cy_timer_deliver(world, state->actor, state->actor ? 0 : tween->pool, state->tag);
        }
    }
}
