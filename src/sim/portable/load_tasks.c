// Loads timers, tweens and subscriptions, and finds each one's owner and subject among today's types.
#include "sim/portable/reading.h"

typedef enum fate {
    KEPT,
    LOST,  // with the type or field that it was for
    BROKEN // no world could have had it
} fate;

typedef struct saved_types {
    const cy_old_world* old;
    cy_id ids[CY_MAX_POOLS];
} saved_types;

static const cy_old_type* type_with_id(const saved_types* types, cy_id id) {
    for (size_t number = 1; number <= types->old->type_count; number++) {
        if (types->ids[number] == id) {
            return &types->old->types[number];
        }
    }
    return NULL;
}

static fate find_owner(const saved_types* types, cy_task_record* task) {
    cy_actor actor = task->state.actor;
    const cy_old_type* type = type_with_id(types, task->state.type);
    if ((actor && !cy_is_alive(types->old->world, actor)) || (task->state.type && !type) ||
        (type && type->role != (actor ? CY_ROLE_COMPONENT : CY_ROLE_SINGLETON))) {
        return BROKEN;
    }
    if (!type || !type->pool) {
        return type ? LOST : KEPT;
    }
    task->pool = type->pool->number;
    task->state.type = type->pool->id;
    return !actor || cy_pool_find(type->pool, cy_slot_of(actor)) ? KEPT : BROKEN;
}

// Follows an offset down to the tweened field in the saved layout, and beside it in today's.
static fate find_field(cy_old_world* old, cy_old_layout* from, const cy_layout* to, cy_task_record* tween) {
    uint32_t left = tween->offset;
    tween->offset = 0;
    while (left > 0 || cy_tweened_kind(&from->layout) != tween->field_kind) {
        const cy_field* field = from->layout.fields;
        while (
            field != cy_fields_end(&from->layout) &&
            (left < field->offset || left - field->offset >= cy_field_items(field) * field->layout->size)) {
            field++;
        }
        if (field == cy_fields_end(&from->layout)) {
            return BROKEN;
        }
        cy_old_match(old, from, to);
        int match = to->kind == CY_KIND_STRUCT ? from->matches[field - from->layout.fields] : -1;
        uint32_t index = (left - field->offset) / field->layout->size;
        if (match < 0 || index >= cy_field_items(&to->fields[match])) {
            return LOST;
        }
        left -= field->offset + index * field->layout->size;
        tween->offset += to->fields[match].offset + index * to->fields[match].layout->size;
        from = (cy_old_layout*)field->layout;
        to = to->fields[match].layout;
    }
    return cy_tweened_kind(to) == tween->field_kind ? KEPT : LOST;
}

static fate find_subject(cy_old_world* old, const saved_types* types, cy_task_kind kind, size_t index,
                         cy_task_record* task) {
    const cy_old_type* owner = type_with_id(types, task->state.type);
    fate found = find_owner(types, task);
    if (found != KEPT || kind == CY_TASK_TIMER) {
        return found;
    }
    if (kind == CY_TASK_SUBSCRIPTION) {
        const cy_old_type* event = type_with_id(types, task->state.subject);
        if (!event || event->role != CY_ROLE_EVENT) {
            return BROKEN;
        }
        task->state.subject = event->pool ? event->pool->id : 0;
        return event->pool ? KEPT : LOST;
    }
    const cy_old_values* tweens = &old->tasks[kind];
    const uint8_t* offsets = tweens->bytes + tweens->count * tweens->layout->layout.size;
    task->offset = cy_word_at(offsets, index);
    task->field_kind = offsets[tweens->count * sizeof(uint32_t) + index];
    if (!owner || task->field_kind == CY_TWEENED_NOTHING) {
        return BROKEN;
    }
    return find_field(old, owner->values.layout, owner->pool->type->layout, task);
}

// A timer's head start, and what a tween is overdue, are at most two steps.
static bool load_times(const cy_old_world* old, cy_task_state* state) {
    int64_t longest = CY_MOST_MICROSECONDS * old->step_rate, slack = 2 * CY_MOST_STEP_TICKS;
    if (state->length < 0 || state->length > longest || state->left < -slack || state->left > 2 * longest ||
        state->head_start < 0 || state->head_start > slack) {
        return false;
    }
    state->length = cy_old_ticks(old, state->length);
    state->left = state->left > 0 ? cy_old_ticks(old, state->left) : state->left;
    return true;
}

static bool load_kind(cy_old_world* old, const saved_types* types, cy_task_kind kind) {
    cy_world* world = old->world;
    cy_task_list* list = &world->tasks[kind];
    cy_old_values saved = {old->tasks[kind].layout, 1, old->tasks[kind].bytes};
    if (!cy_old_afford(old, old->tasks[kind].count, sizeof *list->items) ||
        !cy_array_reserve(world->allocator, list, old->tasks[kind].count)) {
        return cy_old_lack_memory(&old->cursor);
    }
    cy_task latest = 0;
    for (size_t i = 0; i < old->tasks[kind].count; i++, saved.bytes += saved.layout->layout.size) {
        cy_task_record task = {0};
        if (!cy_old_copy(old, saved, &cy_layout_of_cy_task_state, NULL, &task.state)) {
            return false;
        }
        cy_task handle = task.state.task;
        fate found = find_subject(old, types, kind, i, &task);
        if (found == BROKEN || handle <= latest || handle % (1 << CY_TASK_KIND_BITS) != kind ||
            handle >> CY_TASK_KIND_BITS > world->fixed.core.last_task || !load_times(old, &task.state)) {
            return cy_old_refuse(&old->cursor, "%s %lu has a handle, owner, subject or time that cannot be",
                                 cy_task_names[kind], (unsigned long)i + 1);
        }
        latest = handle;
        old->lost_tasks[kind] += found == LOST;
        list->items[list->count] = task;
        list->count += found == KEPT;
        if (task.state.actor) {
            world->actors.items[cy_slot_of(task.state.actor)].flags |= CY_ACTOR_HAS_TASKS;
        }
    }
    return true;
}

bool cy_load_tasks(cy_old_world* old) {
    saved_types types = {old};
    for (size_t number = 1; number <= old->type_count; number++) {
        types.ids[number] = cy_id_of(old->types[number].values.layout->layout.name);
    }
    bool is_good = true;
    for (int kind = 0; kind < CY_TASK_KINDS && is_good; kind++) {
        is_good = load_kind(old, &types, (cy_task_kind)kind);
    }
    return is_good;
}
