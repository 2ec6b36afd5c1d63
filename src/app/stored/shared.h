// A file that follows values while they change, and that other windows and other versions of the game write
// too. Each write reads it again and changes only what this program has changed.
#ifndef COYOTE_APP_STORED_SHARED_H
#define COYOTE_APP_STORED_SHARED_H

#include "app/stored/file.h"
#include "app/stored/merge.h"

typedef struct cy_shared_def {
    cy_stored_name name;
    cy_merge_rule rule;
    const char* failure; // how a message starts when it cannot be written
    void (*read)(void* owner, cy_stored_file* file);
    void (*describe)(const void* owner, cy_json_writer* json); // writes the members after `version`
} cy_shared_def;

// Set the first three, and leave the rest zero. With no `store` it is never written.
typedef struct cy_shared_file {
    const cy_shared_def* def;
    const cy_store* store;
    void* owner;
    bool has_changed; // set by the owner
    cy_string base;   // what `describe` gave when the file was last read or written
    int64_t rested;   // see cy_shared_follow
    bool has_failed, was_contested;
} cy_shared_file;

// Has the owner read the file. False if there is none that can be used.
bool cy_shared_load(cy_shared_file* file);

// Writes what has changed. After a failure, which the player is told once, it counts as changed still.
cy_result cy_shared_store(cy_shared_file* file);

// Stores a change at once, but one that keeps coming, as from a slider or a clock, only every second.
void cy_shared_follow(cy_shared_file* file, int64_t nanoseconds);

void cy_shared_free(cy_shared_file* file);

#endif
