// The bytes of a portable world, as docs/world-format.md describes them, for the engine's upper layers.
#ifndef COYOTE_SIM_PORTABLE_FORMAT_H
#define COYOTE_SIM_PORTABLE_FORMAT_H

#include "sim/access.h"

#define CY_WORLD_MAGIC "\211CYW\r\n\032\n"
#define CY_LOSS_MARK ": not carried over: " // in a message, between the file and what it lost

enum {
    CY_WORLD_FORMAT = 1,

    // The header, by the offset of each part.
    CY_WORLD_VERSION_AT = 8,
    CY_WORLD_SIZE_AT = 12,
    CY_WORLD_DIGEST_AT = 16,
    CY_WORLD_VALUES_AT = 24, // the digest covers all from here on
    CY_WORLD_CARD_AT = 28,
    CY_WORLD_HEADER_BYTES = 32,

    CY_MAX_WORLD_MEMORY = 1 << 30,
    CY_MAX_WORLD_LAYOUTS = 4096,
    CY_MAX_LAYOUT_DEPTH = 32,
    CY_MAX_LAYOUT_BYTES = 16 << 20,
    CY_MAX_WORLD_NAME = 4096,
    CY_MAX_CARD_SIDE = 512,
};

// What a load menu shows. All zeros is none.
typedef struct cy_card {
    int64_t time; // in seconds since 1970
    const char* caption;
    int width, height;
    const uint8_t* pixels; // red, green, blue and alpha
} cy_card;

// What a file says of itself. It points into the file's bytes.
typedef struct cy_world_cover {
    const char *game, *engine;
    const char* summary; // JSON, which nothing has checked
    int game_version;
    cy_card card;
} cy_world_cover;

// As cy_world_save, into an empty string.
cy_result cy_world_write(const cy_world* world, cy_string* file, cy_error* error);

// Adds a number as LEB128.
void cy_put_number(cy_string* file, uint64_t number);

// As cy_world_load, for a world from another player. It is refused unless `accepts` takes each of its
// parameters, since the game's `load` hook may read the files that they name.
cy_world* cy_world_load_guarded(const cy_world_def* def, const char* name, cy_bytes bytes,
                                bool (*accepts)(const cy_world_def* def, const cy_param_def* param),
                                cy_error* error);

// Replaces the card of a file that cy_world_write made. Running out of memory shows in `file`.
void cy_world_set_card(cy_string* file, const cy_card* card);

// Writes a file's size and digest into its header.
void cy_world_seal(uint8_t* bytes, size_t size);

// Whether bytes start as a world's do, even if their line ends were changed on the way.
bool cy_is_world_file(cy_bytes bytes);

// Checks that the file is whole, and reads no more of it than the cover.
cy_result cy_world_read_cover(const char* name, cy_bytes bytes, cy_world_cover* cover, cy_error* error);

// Loads a world without its game, to be dumped and compared. With `like`, which this made and which must
// outlive the new one, it takes that world's definition in place of its own, and `losses` is told what did
// not fit there.
cy_world* cy_world_open(const char* name, cy_bytes bytes, const cy_world* like, const cy_log* losses,
                        cy_error* error);

// For a world that new code has loaded. Where that code starts a singleton's field with another value than
// `before` did, the field gets it if it still has the old one, or is tunable.
void cy_world_follow_initials(cy_world* world, const cy_game* before);

static inline cy_bytes cy_string_bytes(const cy_string* string) {
    return (cy_bytes){(uint8_t*)string->text, string->length};
}

#endif
