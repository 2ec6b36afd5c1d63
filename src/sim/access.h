// What the engine's upper layers may know of a world beyond the public API.
#ifndef COYOTE_SIM_ACCESS_H
#define COYOTE_SIM_ACCESS_H

#include <coyote/sim.h>

#include "base/json_writer.h"

// Logs a refusal, keeps it for cy_world_error and returns its code.
cy_result cy_refuse(const cy_world* world, cy_result code, const char* format, ...) CY_PRINTF_(3, 4);

// Refuses what no correct game asks for, such as a name that it never defined. A stale handle, or a place
// outside a map, is no mistake. Each text is logged once, so it should not hold an actor's id.
cy_result cy_mistake(const cy_world* world, cy_result code, const char* format, ...) CY_PRINTF_(3, 4);

// The first mistake that the world met, or NULL. A restore does not forget it.
const cy_error* cy_world_mistake(const cy_world* world);

// The name that a recent sound, tune or burst with that id was asked for by. NULL if only its id was given.
const char* cy_world_cue_name(const cy_world* world, cy_id id);

// The allocator that the world was given.
const cy_allocator* cy_world_allocator(const cy_world* world);

// The game's time is counted in ticks, a million to a step at time scale 1. So a duration of N
// microseconds is exactly N * step rate ticks.
#define CY_TICKS_PER_STEP INT64_C(1000000)
int64_t cy_step_ticks(const cy_world* world); // in this step
int64_t cy_ticks_in(const cy_world* world, double seconds);

// Rises with each start of a scene.
uint32_t cy_scene_serial(const cy_world* world);

int cy_action_count(const cy_world* world);
int cy_action_index(const cy_world* world, const char* name);     // -1 if there is none
int cy_require_action(const cy_world* world, const char* action); // the same, and then it is a mistake

// The input that the latest step took.
const cy_input* cy_world_input(const cy_world* world);

// A value as near to that as an action of the kind can have.
cy_action_value cy_action_value_within(cy_action_kind kind, int64_t x, int64_t y);

// Seats are bits. A new world has those empty that this parameter names in decimal, and then the command
// does.
#define CY_EMPTY_SEATS_PARAM "empty-seats"
CY_STRUCT(cy_seats_command, (uint32_t, empty));
extern const cy_type cy_seats_command_type;
uint32_t cy_empty_seats(const cy_world* world);

// A rumble is a cue whose sound is this plus the player, whose gain is its strength, and whose pitch is its
// seconds.
#define CY_RUMBLE_CUE UINT32_C(0xffffff00)

// -1 for a sound.
static inline int cy_rumbled_player(const cy_cue* cue) {
    return cue->sound - CY_RUMBLE_CUE < CY_MAX_PLAYERS ? (int)(cue->sound - CY_RUMBLE_CUE) : -1;
}

// Lets a correction show gradually, in cy_transform_at and cy_camera_at and never to the rules. Mark where
// things are drawn, correct the world, and settle it against the truth at the same step, which may be the
// world itself. Then fade after each new step.
void cy_smoothing_mark(cy_world* world);
void cy_smoothing_settle(cy_world* world, const cy_world* truth);
void cy_smoothing_fade(cy_world* world);
void cy_smoothing_end(cy_world* world);

// Whether a value of this layout holds a cy_buffer, at any depth.
bool cy_layout_has_buffers(const cy_layout* layout);

// Whether a buffer has been sized with items of that type. One from a loaded world may have any.
bool cy_buffer_holds(const cy_world* world, cy_buffer buffer, const cy_layout* item);

// An enum's constants, by their place in its declaration. Searches give -1 for none, and else the first.
enum {
    CY_MAX_FIELDS = 40, // of a struct, and constants of an enum
    CY_CONSTANT_BYTES = 128,
};
const char* cy_constant_name(const cy_layout* layout, int index, char name[CY_CONSTANT_BYTES]);
int cy_constant_value(const cy_layout* layout, int index);
int cy_constant_named(const cy_layout* layout, const char* name);
int cy_constant_with_value(const cy_layout* layout, int64_t value);

// Whether a value is a constant or, where the constants were given values, several of them as flags.
bool cy_constants_make(const cy_layout* layout, int64_t value);

// Applies the game's `renames`. `owner` is the present name of a struct or enum, or NULL for a type, scene or
// action. A name stays if `is_saved`, which may be NULL, says that the file has the new one too.
const char* cy_present_name(const cy_game* game, const char* owner, const char* name,
                            bool (*is_saved)(const void* among, const char* name), const void* among);

// The commands that wait for the next step, in order. False past the last.
bool cy_world_queued(const cy_world* world, size_t index, const cy_type** type, const void** value);
size_t cy_world_queued_count(const cy_world* world);
void cy_world_keep_queued(cy_world* world, size_t count); // and drops the rest

// The hash that the world would have without them. A tape holds commands apart from the worlds between steps.
uint64_t cy_world_settled_hash(const cy_world* world);

// Tells of the differences between two worlds of one definition, a line for each, until `tell` gives false.
// Gives whether there is any.
bool cy_world_differences(const cy_world* expected, const cy_world* actual,
                          bool (*tell)(void* user, const char* line), void* user);

// A copy in which those commands have arrived. The caller destroys it. NULL when there is no memory.
cy_world* cy_world_after_commands(const cy_world* world);

// Every type, the game's and then the built-in ones. NULL past the last, or for an unknown name.
const cy_type* cy_world_type(const cy_world* world, size_t index);
const cy_type* cy_world_type_named(const cy_world* world, const char* name);

// Writes a value by its fields: structs as objects, enums by name, colours as "#rrggbbaa", ids as numbers,
// actors by cy_actor_id, buffers as arrays, and floats that are not finite as "nan", "inf" or "-inf".
void cy_write_value(cy_json_writer* json, const char* key, const cy_world* world, const cy_layout* layout,
                    const void* value);

// Writes all that the hash covers into an open object, as cy_world_dump does.
void cy_write_world_members(const cy_world* world, cy_json_writer* json);

// The living actors, oldest first. The caller frees them with the world's allocator. NULL when there is no
// memory.
cy_actor* cy_sorted_actors(const cy_world* world);

// Writes the game's summary as an object.
void cy_write_summary(cy_json_writer* json, const char* key, const cy_world* world);

// Runs the game's `load` hook into a fresh catalog. If that succeeds, the world takes it, `*changed` says
// whether any file's hash differs, and if so the game's `reloaded` hook runs. Otherwise nothing changes.
cy_result cy_world_reload(cy_world* world, bool* changed, cy_error* error);

// A run of up to CY_PAGE_ITEMS components of one type that lie side by side, for code that walks many.
enum {
    CY_PAGE_SHIFT = 8,
    CY_PAGE_ITEMS = 1 << CY_PAGE_SHIFT,
    CY_ITEM_REMOVED = 1,
    CY_ITEM_DISABLED = 2,
    CY_ITEM_ACTOR_DISABLED = 4,
};

typedef struct cy_page {
    void* items;
    const uint8_t* states; // CY_ITEM_ bits; 0 is alive and enabled
    const uint32_t* slots; // of their actors; see cy_actor_in_slot
    uint32_t count;
} cy_page;

// False past the last page.
bool cy_world_page(const cy_world* world, const cy_type* type, uint32_t index, cy_page* page);
cy_actor cy_actor_in_slot(const cy_world* world, uint32_t slot);

// The transforms of a page's actors, in the page's order, now and before the latest step. The page's type
// must need cy_transform. They point into the world where it has them in that order, and else into `spare`.
typedef struct cy_page_transforms {
    const cy_transform* now;
    const cy_transform* before;
    cy_transform spare[2][CY_PAGE_ITEMS];
} cy_page_transforms;

void cy_world_page_transforms(const cy_world* world, const cy_page* page, cy_page_transforms* transforms);

// The handle with that cy_actor_id, which is a stale one if the actor is gone. It searches them all.
cy_actor cy_actor_with_id(const cy_world* world, uint64_t id);

// An angle on the shorter way from one to another.
static inline float cy_angle_between(float from, float to, float fraction) {
    float turn = to - from;
    if (fabsf(turn) > CY_PI) {
        turn -= CY_TAU * floorf(turn / CY_TAU + 0.5f);
    }
    return from + turn * fraction;
}

// A scale that changes sign is a flip, which is not smeared.
static inline float cy_scale_between(float from, float to, float fraction) {
    return from * to < 0 ? to : cy_lerp(from, to, fraction);
}

// The catalog's allocator, for scratch memory while loading.
const cy_allocator* cy_catalog_allocator(const cy_catalog* catalog);

// The files of the world's definition. Reading through these notes nothing and does not fail the load.
cy_files cy_catalog_plain_files(const cy_catalog* catalog);

// The same files for text that can affect play: each one read is noted, with the hash of its decoded text.
// They are read with the catalog's allocator.
cy_files cy_catalog_noted_files(cy_catalog* catalog);

// The same for a file that has been read plainly: replaces its bytes by their text, or frees them.
cy_result cy_catalog_note_text(cy_catalog* catalog, const char* path, cy_bytes* bytes, cy_error* error);

// Notes a file by a hash of all in it that can affect play.
cy_result cy_catalog_note(cy_catalog* catalog, const char* path, uint64_t hash, cy_error* error);

// What the load reads from here on is for the view alone, and is not noted.
void cy_catalog_stop_noting(cy_catalog* catalog);

typedef struct cy_noted_file {
    const char* path;
    uint64_t hash;
} cy_noted_file;

const cy_noted_file* cy_catalog_noted(const cy_catalog* catalog, size_t* count);
const cy_param_def* cy_catalog_params(const cy_catalog* catalog, size_t* count);

// A copy that lasts as long as the catalog, or NULL when there is no memory.
char* cy_catalog_copy_text(cy_catalog* catalog, const char* text);

// Entries of one kind in the order put. False past the last.
bool cy_catalog_entry(const cy_catalog* catalog, const char* kind, size_t index, const char** name,
                      const void** data);

// The name of an entry of any kind with that id, or NULL.
const char* cy_catalog_name(const cy_catalog* catalog, cy_id id);

#endif
