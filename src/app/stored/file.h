// What settings, kept values and saved games share: how a file is opened and written, and what becomes of one
// that is damaged or does not fit this program.
#ifndef COYOTE_APP_STORED_FILE_H
#define COYOTE_APP_STORED_FILE_H

#include <coyote/binding.h>

#include "formats/json/json.h"
#include "host/host.h"

// Where a game's files are kept.
typedef struct cy_store {
    cy_host* host;
    const cy_allocator* allocator;
    const cy_game* game;
    cy_log player; // shows its lines to the player
} cy_store;

typedef struct cy_stored_name {
    cy_place place;
    cy_label file;
    const char* format;
} cy_stored_name;

// A file while it is being read.
typedef struct cy_stored_file {
    const cy_store* store;
    cy_stored_name name;
    cy_string path; // for messages
    cy_bytes bytes;
    cy_json_document document;
    cy_error misfit;       // the first value that this program could not use
    uint64_t misfits_hash; // of all of them
} cy_stored_file;

// The caller closes it either way. CY_FILE_MISSING if there is none. CY_STORED_INVALID if it is damaged or
// another game's: it has then been set aside, and the player told. After any other failure, such as for a
// newer format, the file may be good and must not be replaced.
cy_result cy_stored_open(cy_stored_file* file, const cy_store* store, cy_stored_name name, cy_error* error);

// Its halves, for a file that is not JSON. The second tells the player, and gives what cy_stored_open would.
cy_result cy_stored_read(cy_stored_file* file, const cy_store* store, cy_stored_name name, cy_error* error);
cy_result cy_stored_set_aside(const cy_stored_file* file, cy_error* damage);

// Whether a file can be written after cy_stored_open gave this.
static inline bool cy_stored_is_replaceable(cy_result opened) {
    return opened == CY_OK || opened == CY_FILE_MISSING || opened == CY_STORED_INVALID;
}

// Call it after reading each value. False if that failed; reading can then go on with the next.
bool cy_stored_fitted(cy_stored_file* file, cy_json value);

// If any value did not fit, this keeps a copy of the file and tells the player, once for the same values.
void cy_stored_close(cy_stored_file* file);

// Writes the file's bytes again under its name with this ending.
cy_result cy_stored_copy(const cy_stored_file* file, const char* ending, cy_error* error);

// Opens a file's root object, and says what it is.
void cy_stored_begin(cy_json_writer* json, const char* format);

// Writes a file whole or not at all.
cy_result cy_host_write(cy_host* host, cy_place place, const char* name, const cy_string* text,
                        cy_error* error);

// Keeps the game's other windows from writing in a place, or lets them again.
void cy_store_lock(const cy_store* store, cy_place place, bool locked);

#endif
