// What the parts of the reader share.
//
// outline.c finds the parts of a file without a game, and checks only that they lie within it. The load_
// files then fill a new world from them, and check all that stepping relies on.
#ifndef COYOTE_SIM_PORTABLE_READING_H
#define COYOTE_SIM_PORTABLE_READING_H

#include "sim/portable/format.h"
#include "sim/reflect/value.h"

// A layout as a file describes it. Each mask has a bit for each field.
typedef struct cy_old_layout {
    cy_layout layout;
    int* values; // of an enum's constants
    int depth;
    bool has_buffers;
    const cy_layout* matched;      // the latest that it was converted to
    bool is_alike;                 // with that one
    int8_t matches[CY_MAX_FIELDS]; // for each member: its place there, or -1
    uint64_t gone, unfit;          // held a value that could not be carried over
    uint64_t taken;                // read by the game's hook
    const cy_layout* item; // today's layout of this name, for a buffer's items; NULL until it is looked for
} cy_old_layout;

typedef struct cy_old_values {
    cy_old_layout* layout;
    size_t count;
    const uint8_t* bytes;
} cy_old_values;

typedef struct cy_old_type {
    cy_old_values values;
    cy_role role;
    uint8_t needs[4];                      // numbers of types
    const uint8_t *slots, *states, *older; // of a component's values
    cy_pool* pool;                         // where they go, or NULL
    uint32_t* indices;                     // by slot; the pool's, or else its own. NULL if it has no values
    bool is_lost, is_taken;
} cy_old_type;

typedef struct cy_old_trails {
    size_t reach, count;
    const uint8_t* bytes;
} cy_old_trails;

// A place in a file. After the first failure, which is kept in `error`, all reads give zeros.
typedef struct cy_old_cursor {
    const uint8_t *start, *at, *end;
    const char* name;
    cy_error* error;
} cy_old_cursor;

struct cy_old_world {
    cy_old_cursor cursor;
    cy_error error;
    cy_catalog* memory; // holds the description, apart from the file

    // The description.
    cy_world_cover cover;
    int step_rate, players;
    size_t scene_count, action_count, file_count, layout_count, type_count, use_count;
    const char* scenes[CY_MAX_SCENES];
    cy_action actions[CY_MAX_ACTIONS];
    cy_param_def params[CY_MAX_PARAMS];
    uint64_t* file_hashes;
    cy_old_layout* layouts;
    cy_old_type types[CY_MAX_POOLS]; // from 1
    cy_id* uses;                     // for each: a field's id, and that of its items' type

    // The values. Commands and then buffers are read from the cursor.
    cy_old_values core, streams, pairs, bursts, tasks[CY_TASK_KINDS];
    const uint8_t *input, *handles, *free_slots, *parents;
    size_t slot_count, free_count, parent_count;
    cy_old_trails trails[CY_TRAIL_KINDS];

    // The loading.
    cy_world* world;
    bool has_no_game; // it is only to be looked at
    bool is_changed;  // the game is not the one that saved it
    bool is_taking;   // the game's hook is reading
    const char* lost_scene;
    size_t lost_tasks[CY_TASK_KINDS], lost_layers;
    CY_ARRAY(uint32_t) added; // components that others have come to need: a slot, and then a pool's number
};

// outline.c. The caller closes it either way.
cy_result cy_old_open(cy_old_world* old, const cy_allocator* allocator, const char* name, cy_bytes bytes);
void cy_old_close(cy_old_world* old);

// cursor.c. The first three keep the first failure, and give false.
bool cy_old_refuse(cy_old_cursor* cursor, const char* format, ...) CY_PRINTF_(2, 3);
bool cy_old_refuse_as(cy_old_cursor* cursor, cy_result code, const char* cause);
bool cy_old_lack_memory(cy_old_cursor* cursor);
uint64_t cy_take_number(cy_old_cursor* cursor, uint64_t low, uint64_t high, const char* what); // or `low`
const uint8_t* cy_take_bytes(cy_old_cursor* cursor, size_t count, size_t size);
size_t cy_take_count(cy_old_cursor* cursor, size_t least_size, const char* what); // of things that follow
const char* cy_take_text(cy_old_cursor* cursor);
const char* cy_take_name(cy_old_cursor* cursor);

// Starts a cursor after the header of a file that is whole.
bool cy_old_begin(cy_old_cursor* cursor, cy_bytes bytes);
void cy_take_cover(cy_old_cursor* cursor, cy_world_cover* cover);

static inline uint32_t cy_word_at(const uint8_t* bytes, size_t index) {
    return (uint32_t)cy_read_unsigned(bytes + index * sizeof(uint32_t), sizeof(uint32_t));
}

// old_layouts.c
void cy_take_layouts(cy_old_world* old);

// convert.c
void cy_old_match(cy_old_world* old, cy_old_layout* from, const cy_layout* to);

// Writes what fits over `value`. False if a number or constant does not; a struct notes that for its fields.
bool cy_old_convert(cy_old_world* old, cy_old_layout* from, const uint8_t* bytes, const cy_layout* to,
                    void* value);

// Fills `count` items in a row, which start from `initial` or zeros. False after a refusal.
bool cy_old_copy(cy_old_world* old, cy_old_values values, const cy_layout* to, const void* initial,
                 void* items);

bool cy_is_zero(const uint8_t* bytes, size_t size);

// load.c. Whether the world may grow by that much; otherwise it is refused.
bool cy_old_afford(cy_old_world* old, size_t count, size_t size);
cy_world* cy_old_load(cy_old_world* old, const cy_world_def* def);

// Each fills its part of `old->world`, in this order, and gives false after a refusal.
bool cy_load_types(cy_old_world* old);   // load_values.c
bool cy_load_core(cy_old_world* old);    // load_core.c
bool cy_load_slots(cy_old_world* old);   // load_actors.c
bool cy_load_pools(cy_old_world* old);   // load_values.c
bool cy_load_chains(cy_old_world* old);  // load_actors.c
bool cy_load_family(cy_old_world* old);  // load_actors.c
bool cy_load_tasks(cy_old_world* old);   // load_tasks.c
bool cy_load_lists(cy_old_world* old);   // load_core.c
bool cy_load_buffers(cy_old_world* old); // load_buffers.c

// load_core.c: a time at the file's step rate, at the game's.
int64_t cy_old_ticks(const cy_old_world* old, int64_t ticks);

// load_buffers.c: frees those that no value names.
void cy_buffers_sweep(cy_world* world);

// migrate.c: runs the hooks that a changed game needs, and names what was lost.
void cy_old_finish(cy_old_world* old);

#endif
