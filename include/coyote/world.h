// A world is a running game as a plain value: next world = step(world, input).
//
// The same world and input give the same bits on every machine. Worlds share nothing that changes, so
// each can run on a thread of its own; one world is for one thread at a time.
//
// A call on a world that is refused changes nothing, returns a code, zero or NULL, writes the reason to
// the log and keeps it for cy_world_error.
#ifndef COYOTE_WORLD_H
#define COYOTE_WORLD_H

#include <coyote/game.h>

CY_BEGIN_API

// Raised whenever the same logical state would hash differently.
#define CY_HASH_VERSION 3

typedef struct cy_input cy_input;
typedef struct cy_snapshot cy_snapshot;

typedef struct cy_param_def {
    const char* name;
    const char* value;
    bool view_only; // only the view reads it, so it is not in the hash or in a replay
    bool is_path;   // only its presence is in the hash, since files may move
} cy_param_def;

enum {
    CY_MAX_PARAMS = 16
};

typedef struct cy_world_def {
    const cy_game* game;
    uint32_t seed;
    cy_param_def params[CY_MAX_PARAMS]; // copied; read them with cy_param
    cy_files files;                     // for the game's `load` hook
    const cy_allocator* allocator;
    const cy_log* log;
    bool unseen; // it will not be drawn, so it keeps nothing for interpolation; play is the same
} cy_world_def;

// Checks the game, loads its catalog and starts its first scene. The caller destroys the world. NULL,
// with `error` filled, for a bad definition, a failed load or no memory.
cy_world* cy_world_create(const cy_world_def* def, cy_error* error);

// An independent copy that shares the catalog, for a bot to try moves on. The caller destroys it. NULL
// inside a step or when there is no memory.
cy_world* cy_world_clone(const cy_world* world, cy_error* error);

// Frees the world without running any hook. NULL is ignored. Refused inside one of its own hooks.
void cy_world_destroy(cy_world* world);

// Runs one step: commands, actions, the phases, contacts, tweens, timers, the scene's update, and then
// any change of scene. NULL is no input. CY_STEP_IN_PROGRESS from a hook; CY_INVALID_ARGUMENT for input
// out of range.
cy_result cy_world_step(cy_world* world, const cy_input* input);

// The latest refusal; its code is CY_OK if there has been none. The world owns it.
const cy_error* cy_world_error(const cy_world* world);

// The game that the world runs, with every default filled in. The world owns it.
const cy_game* cy_world_game(const cy_world* world);

// The seed that it was made with. Never fails.
uint32_t cy_world_seed(const cy_world* world);

// A hash of everything that can affect play, and of nothing else. Like the game's code, what the catalog
// loaded is constant and is left out; a replay checks those files by their content. Never fails.
uint64_t cy_world_hash(const cy_world* world);

// The world as JSON: step, hash, the game's summary, and everything that the hash covers. The caller frees
// the text with cy_free and the world's allocator. NULL when there is no memory.
char* cy_world_dump(const cy_world* world);

// Compares two worlds. CY_OK if they are of one game and equal. Otherwise CY_DIVERGED, and `error` names the
// step, actor, component and field of the first difference.
cy_result cy_world_compare(const cy_world* expected, const cy_world* actual, cy_error* error);

typedef struct cy_world_stats {
    size_t actors;
    size_t live_bytes;  // held by the world, without its catalog
    size_t allocations; // since it was made; steady play adds none
} cy_world_stats;

// Counts its actors and memory. Never fails.
cy_world_stats cy_world_measure(const cy_world* world);

// Takes a snapshot: the world's state in memory, which is not a file format. The caller destroys it. NULL
// inside a step or when there is no memory.
cy_snapshot* cy_snapshot_create(const cy_world* world);

// Takes it again, reusing its memory. CY_STEP_IN_PROGRESS or CY_OUT_OF_MEMORY leave the old one whole.
cy_result cy_snapshot_take(cy_snapshot* snapshot, const cy_world* world);

// Makes any world of the same game continue, bit for bit, as the one in the snapshot would, and so take
// its parameters and catalog if they differ. No hook runs. Refused inside a step, for another game's
// snapshot, or when there is no memory.
cy_result cy_world_restore(cy_world* world, const cy_snapshot* snapshot);

size_t cy_snapshot_size(const cy_snapshot* snapshot); // in bytes
void cy_snapshot_destroy(cy_snapshot* snapshot);      // NULL is ignored

// Ends the scene and starts the named one, which may be the same: at the end of the step, or at once
// outside one. CY_NOT_FOUND for an unknown name.
cy_result cy_scene_change(cy_world* world, const char* name);

// The running scene's name. Never NULL.
const char* cy_scene_name(const cy_world* world);

// Queues a command for the start of the next step, where its type's `apply` hook gets it. This is how a
// menu, a tuning edit or a loaded save changes the world, and replays record it. Posting a singleton
// replaces it. The value is copied. Refused inside a hook, and for a type with a cy_buffer.
//
//     cy_post(world, cy_scene_command, .scene = cy_id_of("mission"));
#define cy_post(world, Type, ...) cy_command_post(world, &Type##_type, CY_VALUE_(Type, __VA_ARGS__))

// What the macro calls.
cy_result cy_command_post(cy_world* world, const cy_type* type, const void* value);

// The built-in command: starts a scene, or the running one again for 0.
CY_STRUCT(cy_scene_command, (cy_id, scene));

CY_END_API

#endif
