// A replay: how a world started, what entered it at each step, and hashes to check it by. It needs no game to
// be read or written. docs/replays.md describes the file.
#ifndef COYOTE_FORMATS_REPLAY_REPLAY_H
#define COYOTE_FORMATS_REPLAY_REPLAY_H

#include "sim/access.h"

#define CY_REPLAY_FORMAT "coyote-replay"

enum {
    CY_REPLAY_PLAIN = 1, // the version that short, finished replays are written in
    CY_REPLAY_JOURNAL = 2,
    CY_REPLAY_FROM_WORLD = 3, // a journal that starts from a portable world
};

typedef struct cy_replay_action {
    const char* name;
    cy_action_kind kind;
} cy_replay_action;

// Like a command, it enters the step that runs once `step` steps have run. It holds until the next change.
typedef struct cy_replay_change {
    int64_t step;
    int player, action;
    cy_action_value value;
} cy_replay_change;

typedef struct cy_replay_command {
    int64_t step;
    size_t type, value; // offsets into `command_text`: the type's name, and JSON
} cy_replay_command;

// The world after the last step.
typedef struct cy_replay_end {
    int64_t step;
    const char* summary; // JSON; NULL if the run never finished, as after a crash
    bool has_hash;
    uint64_t hash;
} cy_replay_end;

// Start from `{.allocator = allocator}`. It owns all its text.
typedef struct cy_replay {
    const cy_allocator* allocator;
    const char* game;
    const char* engine;
    int game_version, hash_version;
    uint32_t seed;
    int step_rate, players;
    int action_count;
    cy_replay_action actions[CY_MAX_ACTIONS];
    cy_param_def params[CY_MAX_PARAMS]; // up to the first without a name
    CY_ARRAY(cy_noted_file) files;
    int64_t first_step;
    cy_bytes world; // that it starts from; empty if it starts as a new game does

    CY_ARRAY(cy_replay_change) changes;
    CY_ARRAY(cy_replay_command) commands;
    cy_string command_text;
    CY_ARRAY(uint64_t) hashes; // one for each whole second, the first at `first_step`
    cy_replay_end end;
    bool is_cut_short; // its file was, so it ends at the last whole second

    size_t journal_bytes, journal_values; // no less than its changes and commands take in a journal
    CY_ARRAY(char*) texts;
    bool out_of_memory; // something could not be kept
} cy_replay;

// Reads into a replay that is empty but for its allocator, which the caller frees either way. CY_SYNTAX,
// CY_REPLAY_INVALID, CY_LIMIT_EXCEEDED or CY_UNSUPPORTED name the place. `file` is only for messages.
cy_result cy_replay_read(cy_replay* replay, const char* file, const void* bytes, size_t size,
                         cy_error* error);

// Adds the file, as far as `end`, which is no later than its own. Running out of memory shows in `text`.
void cy_replay_write(const cy_replay* replay, const cy_replay_end* end, cy_string* text);

// Whether its file is close to the limits of what can be read.
bool cy_replay_is_full(const cy_replay* replay);

static inline int64_t cy_replay_hash_step(const cy_replay* replay, size_t index) {
    return replay->first_step + (int64_t)index * replay->step_rate;
}

// Writes only the members that say how it starts, into an open object.
void cy_replay_write_start(const cy_replay* replay, cy_json_writer* json);

void cy_replay_write_command(const cy_replay* replay, size_t index, cy_json_writer* json);

// Leaves it empty but for its allocator.
void cy_replay_free(cy_replay* replay);

// A copy that the replay owns. Without memory it is "", and `out_of_memory` is set, as by the next two.
const char* cy_replay_keep(cy_replay* replay, const char* text, size_t length);

// `before` is the value that the action had.
void cy_replay_add_change(cy_replay* replay, const cy_replay_change* change, cy_action_value before);

void cy_replay_add_command(cy_replay* replay, int64_t step, const char* type, const char* value,
                           size_t length);

// "button", "axis", "axis2" or "pointer".
const char* cy_action_kind_name(cy_action_kind kind);

#endif
