// What a world is made of. Only src/sim sees this.
//
// Its members are of four kinds. State is in snapshots, and is hashed by what it means and not by where it
// lies. The definition is fixed when the world is made. Caches find things in the state quickly, and are
// built from it when needed. Scratch can be lost between steps with no effect on play.
#ifndef COYOTE_SIM_WORLD_STATE_H
#define COYOTE_SIM_WORLD_STATE_H

#include "base/meter.h"
#include "sim/actors/pool.h"
#include "sim/world/lookup.h"

enum {
    CY_SLOT_BITS = 24, // the low bits of a cy_actor; the id is above them
    CY_MAX_ACTORS = 1 << CY_SLOT_BITS,
    CY_MAX_POOLS = CY_MAX_TYPES + 32,
    CY_POOL_TABLE_BITS = 9,
    CY_MAX_STEP_RATE = 1000,
    CY_MAX_CUES = 64,
    CY_MAX_CUE_NAMES = 64,
    CY_MAX_LOGGED_MISTAKES = 32,
    CY_TASK_KIND_BITS = 2, // the low bits of a cy_task
    CY_MAX_LOANS = 256,
    CY_LOGGED_EDITS = 64,
};

#define CY_MOST_MICROSECONDS \
    INT64_C(1000000000000000) // of any duration: 31 years, which fits in ticks at any rate
#define CY_MOST_STEP_TICKS (CY_TICKS_PER_STEP * 1000000000)

enum {
    CY_ACTOR_DISABLED = 1,
    CY_ACTOR_DYING = 2,
    CY_ACTOR_HAS_TASKS = 4,
};

typedef struct cy_actor_record {
    cy_actor handle;    // 0 while the slot is free
    uint32_t next_free; // a slot, or CY_NO_INDEX
    uint8_t newest;     // the number of the pool with its newest component, or 0
    uint8_t flags;
} cy_actor_record;

// An actor's relatives, as slots or CY_NO_INDEX. Children are listed newest first.
typedef struct cy_kin {
    uint32_t parent, first_child, previous, next;
} cy_kin;

typedef struct cy_buffer_record {
    void* items;
    const cy_layout* item; // NULL while the record is free
    size_t count;
    size_t capacity; // in bytes
    uint32_t generation;
    uint32_t next_free;
} cy_buffer_record;

CY_STRUCT(cy_stream, (uint64_t, key), (char, name, 20), (cy_generator, generator), (uint64_t, state));

typedef enum cy_task_kind {
    CY_TASK_TIMER,
    CY_TASK_TWEEN,
    CY_TASK_SUBSCRIPTION,
    CY_TASK_KINDS,
} cy_task_kind;

extern const char* const cy_task_names[CY_TASK_KINDS];

CY_STRUCT(cy_task_state, (uint64_t, task), (cy_actor, actor), (cy_id, type), //
          (cy_id, subject),                                                  // an event type or a field
          (int64_t, left), (int64_t, length),                                // in ticks
          (int, tag), (bool, repeat),                                        //
          (bool, begun),                                                     // a tween has its `from`
          (cy_easing, easing), (cy_vec2, from), (cy_vec2, to), (cy_color, from_color), (cy_color, to_color),
          (int64_t, head_start)); // a timer fires when `left` is down to this

typedef enum cy_tweened {
    CY_TWEENED_NOTHING,
    CY_TWEENED_FLOAT,
    CY_TWEENED_VEC2,
    CY_TWEENED_COLOR,
} cy_tweened;

typedef struct cy_task_record {
    cy_task_state state;
    uint32_t offset;    // of a tween's field
    uint8_t field_kind; // a cy_tweened
    uint8_t pool;       // the number of the owner's type, or 0
    bool cancelled;
} cy_task_record;

typedef CY_ARRAY(cy_task_record) cy_task_list;

// Two actors that touch, and which of them have heard CY_ENTER.
CY_STRUCT(cy_pair, (cy_actor, older), (cy_actor, newer), (bool, entered, 2));

typedef CY_ARRAY(cy_pair) cy_pair_list;

// Where an actor's next way starts.
CY_STRUCT(cy_trail, (cy_actor, actor), (cy_vec2, from));

typedef enum cy_trail_kind {
    CY_TRAIL_SWEPT,   // a collider, when contacts were last found; none while no collider is swept
    CY_TRAIL_SETTLED, // a solid, and a platform or layer that may hold one, when solids last settled
    CY_TRAIL_CARRIED, // a platform, as far as its riders have followed it
    CY_TRAIL_KINDS,
} cy_trail_kind;

extern const char* const cy_trail_names[CY_TRAIL_KINDS];

CY_STRUCT(cy_core, (uint32_t, seed), (int64_t, steps), //
          (int64_t, time),                             // in ticks, as are the next three
          (int64_t, step_ticks), (int64_t, scale), (int64_t, frozen), (uint64_t, last_actor),
          (uint64_t, last_task), (cy_id, scene), (cy_id, next_scene), (uint32_t, scene_serial),
          (uint32_t, bursts_made), (uint32_t, pressed, CY_MAX_PLAYERS), (uint32_t, released, CY_MAX_PLAYERS),
          (uint32_t, empty_seats));

// The state that has a fixed size.
typedef struct cy_fixed_state {
    cy_core core;
    cy_input input;
    float dt;
    uint32_t scene_index;
    uint32_t actor_count;
    uint32_t first_free_slot;
    uint32_t first_free_buffer;
    bool has_dead_tasks;
} cy_fixed_state;

typedef struct cy_pool_list {
    uint8_t numbers[CY_MAX_POOLS];
    uint32_t count;
} cy_pool_list;

typedef struct cy_command_record {
    const cy_type* type;
    size_t offset; // into the command bytes
} cy_command_record;

// The latest different names of sounds, tunes and bursts, for a message if the app lacks one.
typedef struct cy_cue_names {
    cy_id ids[CY_MAX_CUE_NAMES];
    char texts[CY_MAX_CUE_NAMES][48];
    uint32_t added;
} cy_cue_names;

// What a world has refused, and which messages the log has had already.
typedef struct cy_refusals {
    cy_error first_mistake;
    cy_id mistakes[CY_MAX_LOGGED_MISTAKES];
    uint32_t mistake_count;
    cy_id recent[8];
    uint32_t logged;
} cy_refusals;

// One kind of task, by the component that owns it. Both members hold places in the task list, plus 1.
typedef struct cy_owned_tasks {
    cy_lookup newest;         // by slot and pool
    CY_ARRAY(uint32_t) older; // for each task filed so far: the one before it with that slot and pool, or 0
} cy_owned_tasks;

// The ends of the chain of subscriptions to one type of event, as places in their list or CY_NO_INDEX.
typedef struct cy_subscribers {
    uint32_t first, last;
} cy_subscribers;

enum {
    CY_COLLIDER_INDEX,
    CY_PLATFORM_INDEX,
    CY_INDEXES,
};

typedef struct cy_index cy_index;
typedef struct cy_ways_cache cy_ways_cache;

// Whose place or shape a game can be changing through a pointer; see contact/index.h.
typedef struct cy_loans {
    uint32_t count; // at CY_MAX_LOANS, it may be anyone's
    unsigned built_indexes;
    bool beyond_transforms;
    bool has_lent; // since contacts were found
    uint32_t slots[CY_MAX_LOANS];
} cy_loans;

// Cells that may have changed.
typedef struct cy_tile_edit {
    cy_actor layer; // 0 for all of every layer
    cy_cell_range range;
} cy_tile_edit;

typedef struct cy_caches {
    cy_owned_tasks owned[CY_TASK_KINDS];
    CY_ARRAY(uint32_t) next_subscription;     // for each one filed so far: the next to the same event
    cy_subscribers subscribers[CY_MAX_POOLS]; // by the event's pool; unset while none is filed
    cy_lookup streams;                        // a stream's place plus 1, by its key
    cy_lookup moving_tweens;                  // the handle of the tween that last took over a float or colour
    cy_lookup actors;                         // an actor's handle, by its id
    uint64_t newest_filed_actor;              // `last_actor` when that was filled
    cy_index* indexes[CY_INDEXES];
    float usual_nearest; // how far the nearest colliders have lately been
    cy_ways_cache* ways;
    void (*free_ways)(cy_world* world);         // so that a game without paths does not link them
    uint64_t tile_edits;                        // rises whenever a cell may have changed
    cy_tile_edit latest_edits[CY_LOGGED_EDITS]; // each at its number, going round
} cy_caches;

typedef struct cy_stand_in {
    const cy_type* type;
    void* value;
    CY_ARRAY(cy_actor) owners; // by slot: the actors that it was added to
} cy_stand_in;

// How far from its place an actor is drawn, after a correction.
typedef struct cy_nudge {
    cy_actor actor;
    cy_vec2 position;
    float rotation;
} cy_nudge;

typedef struct cy_smoothing {
    CY_ARRAY(cy_nudge) nudges; // by slot
    cy_vec2 camera;
    uint32_t scene_serial;
    float share, share_before; // of the nudges that is left, after the latest step and before it
} cy_smoothing;

typedef struct cy_collision cy_collision;
typedef struct cy_solids cy_solids;

struct cy_world {
    // State.
    cy_fixed_state fixed;
    CY_ARRAY(cy_actor_record) actors;
    cy_pool* pools; // indexed by number; pools[0] is always empty
    CY_ARRAY(cy_kin) kin;
    CY_ARRAY(cy_buffer_record) buffers;
    CY_ARRAY(cy_stream) streams; // in no order that means anything; see cy_streams_by_key
    cy_task_list tasks[CY_TASK_KINDS];
    cy_pair_list pairs;                        // by rising (older, newer)
    CY_ARRAY(cy_trail) trails[CY_TRAIL_KINDS]; // by slot
    CY_ARRAY(cy_burst) bursts;
    CY_ARRAY(cy_command_record) commands; // posted for the next step
    CY_ARRAY(uint8_t) command_bytes;
    cy_catalog* layouts; // NULL, or holds those of a file that buffers or the game refer to

    // Definition.
    uint32_t pool_count; // without pools[0]
    uint8_t pool_table[1 << CY_POOL_TABLE_BITS];
    cy_pool *transforms, *parents, *motions, *colliders, *bodies, *platforms, *hulls, *rigids;
    cy_camera* camera;
    cy_pool_list updaters[CY_PHASE_LATE + 1];
    cy_pool_list contact_listeners, timer_listeners, event_listeners;
    int action_count;
    cy_id action_ids[CY_MAX_ACTIONS];
    uint64_t signature; // equal for worlds that can share snapshots
    bool unseen;
    cy_game game;
    cy_catalog* catalog;
    const cy_log* log;
    cy_meter meter;
    const cy_allocator* allocator; // the meter's

    cy_caches caches;

    // Scratch.
    int hook_depth; // above 0 in a step or hook
    int event_depth;
    uint64_t pass;   // rises before each type's turn in a phase
    int64_t overdue; // in the hook of a timer or tween: the ticks between its true end and this step's
    bool stepping;
    bool scene_is_ending;
    size_t active_tasks[CY_TASK_KINDS]; // how many there were when the step began
    CY_ARRAY(cy_transform) before;      // the first transforms, as they were when the step began
    cy_camera camera_before;
    bool camera_jumped;
    cy_smoothing smoothing;
    cy_collision* collision;
    cy_solids* solids; // made when first needed
    cy_loans loans;
    cy_cue cues[CY_MAX_CUES];
    size_t cue_count;
    size_t stepped_cues; // how many of them there were when the latest step ended
    cy_cue_names cue_names;
    cy_error error;
    cy_refusals refusals;
    CY_ARRAY(cy_stand_in) stand_ins;
};

static inline uint32_t cy_slot_of(cy_actor actor) {
    return (uint32_t)(actor & (CY_MAX_ACTORS - 1));
}

static inline cy_trail* cy_trail_of(const cy_world* world, cy_trail_kind kind, uint32_t slot) {
    cy_trail* trail = slot < world->trails[kind].count ? &world->trails[kind].items[slot] : NULL;
    return trail && trail->actor != 0 && trail->actor == world->actors.items[slot].handle ? trail : NULL;
}

static inline void cy_note_tile_edit(cy_world* world, cy_actor layer, cy_cell_range range) {
    world->caches.latest_edits[world->caches.tile_edits++ % CY_LOGGED_EDITS] = (cy_tile_edit){layer, range};
}

// Call it before anyone can write to an item of that pool.
static inline void cy_lend(const cy_world* world, const cy_pool* pool, uint32_t slot) {
    cy_loans* loans = (cy_loans*)&world->loans;
    if (!pool->is_indexed) {
        return;
    }
    loans->beyond_transforms |= pool != world->transforms;
    if (loans->count == 0 || (loans->count < CY_MAX_LOANS && loans->slots[loans->count - 1] != slot)) {
        loans->slots[loans->count++] = slot;
    }
}

// The record of an actor that is alive or dying, or NULL.
static inline cy_actor_record* cy_record_of(const cy_world* world, cy_actor actor) {
    uint32_t slot = cy_slot_of(actor);
    bool found = slot < world->actors.count && world->actors.items[slot].handle == actor && actor != 0;
    return found ? &world->actors.items[slot] : NULL;
}

static inline uint32_t cy_pool_table_place(const cy_type* type) {
    return (uint32_t)((uintptr_t)type >> 3) * UINT32_C(0x9e3779b1) >> (32 - CY_POOL_TABLE_BITS);
}

// The pool of a type, or the empty pool, whose number is 0, if the game does not list it.
static inline cy_pool* cy_pool_of(const cy_world* world, const cy_type* type) {
    uint32_t place = cy_pool_table_place(type);
    cy_pool* pool = &world->pools[world->pool_table[place]];
    while (pool->type != type && pool->number != 0) {
        place = (place + 1) % CY_COUNT(world->pool_table);
        pool = &world->pools[world->pool_table[place]];
    }
    return pool;
}

// The actor's component in a pool if both are enabled, or NULL.
static inline void* cy_enabled_item(const cy_world* world, const cy_pool* pool, cy_actor actor) {
    const cy_actor_record* record = cy_record_of(world, actor);
    if (!record || record->flags & CY_ACTOR_DYING) {
        return NULL;
    }
    uint32_t index = cy_pool_index(pool, cy_slot_of(actor));
    return index == CY_NO_INDEX || pool->states[index] ? NULL : cy_pool_item(pool, index);
}

// The pool of a type that is listed with that role. Otherwise reports the mistake and gives NULL.
cy_pool* cy_pool_for(const cy_world* world, const cy_type* type, cy_role role);

// Refuses with CY_STEP_IN_PROGRESS inside a step or hook. `what` ends the sentence "a world cannot be".
cy_result cy_require_idle(const cy_world* world, const char* what);

cy_result cy_refuse_memory(const cy_world* world, const char* what);

#endif
