// What every part of Coyote shares: errors, memory, the log, ids and access to files.
//
// Coyote keeps no global state. Whatever allocates or logs is handed its allocator and log, and NULL
// always means the default. Bad data never ends the program: a call that can fail gives a named code
// and a message that says where and why.
#ifndef COYOTE_BASE_H
#define COYOTE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <coyote/detail/macros.h>

CY_BEGIN_API

#define CY_VERSION "0.2.0"

// Every result, with the reason for it. New codes go at the end.
#define CY_RESULTS(X) \
    X(OUT_OF_MEMORY)        /* the allocator said no */ \
    X(INVALID_ARGUMENT)     /* a value is missing, out of range or not finite */ \
    X(INVALID_DEFINITION)   /* a game, type, scene or action is declared wrongly */ \
    X(NOT_FOUND)            /* no action, scene, field or definition has that name */ \
    X(LIMIT_EXCEEDED)       /* past a documented limit */ \
    X(UNSUPPORTED)          /* valid, but this build or device cannot do it */ \
    X(USAGE)                /* a wrong command line */ \
    X(FILE_MISSING)         /* no such file */ \
    X(FILE_UNREADABLE)      /* it is there but cannot be read */ \
    X(FILE_UNWRITABLE)      /* it cannot be written; any earlier file is whole */ \
    X(SYNTAX)               /* broken text, JSON or XML */ \
    X(STEP_IN_PROGRESS)     /* not allowed inside a step or hook */ \
    X(ACTOR_GONE)           /* the handle is zero or its actor was destroyed */ \
    X(TYPE_UNKNOWN)         /* the type is not among the game's, or has another role */ \
    X(COMPONENT_EXISTS)     /* the actor has one of that type already */ \
    X(COMPONENT_MISSING)    /* the actor lacks that component, or one that it needs */ \
    X(COMPONENT_NEEDED)     /* another component still needs it */ \
    X(SPRITE_FRAME_INVALID) /* a bad sheet definition */ \
    X(SPRITE_FRAME_BOUNDS)  /* an unknown frame, or one outside its image */ \
    X(SPRITE_CLIP_INVALID)  /* a bad clip */ \
    X(IMAGE_INVALID)        /* not a whole image */ \
    X(ATLAS_INVALID)        /* a bad atlas description */ \
    X(FONT_INVALID)         /* not a whole font */ \
    X(MAP_INVALID)          /* a bad map, tileset or level */ \
    X(SHADER_INVALID)       /* a shader that does not compile */ \
    X(SOUND_INVALID)        /* a bad sound definition, WAV or Ogg file */ \
    X(TUNE_INVALID)         /* a bad tune */ \
    X(INPUT_INVALID)        /* a bad input script or binding */ \
    X(REPLAY_INVALID)       /* a damaged replay */ \
    X(REPLAY_MISMATCH)      /* a replay of another game, version, action list or level */ \
    X(DIVERGED)             /* two runs that should be equal differ */ \
    X(STORED_INVALID)       /* damaged settings or saved game */ \
    X(DEVICE_FAILED)        /* no window, GL context or sound device */ \
    X(WORLD_INVALID)        /* a cut, damaged or invented portable world */ \
    X(WORLD_MISMATCH)       /* a portable world of another game */ \
    X(WORLD_TRIMMED)        /* it was loaded, without some part that the game no longer has */ \
    X(OFFLINE)              /* a relay cannot be reached or started, or is gone */ \
    X(REFUSED)              /* a relay would not have this player */ \
    X(WORDS_INVALID)        /* a bad dialogue script or translation */

// CY_OK is zero, so `if (result)` means "if it failed".
typedef enum cy_result {
    CY_OK,
    CY_RESULTS(CY_RESULT_CONSTANT_)
} cy_result;

// The code's name without the prefix, such as "FILE_MISSING". The text is static. Never fails.
const char* cy_result_name(cy_result result);

// A failure. The message is one line of UTF-8, as "file:line:column: cause" where a file is at fault.
// Every `cy_error*` parameter may be NULL, and is written only on failure.
typedef struct cy_error {
    cy_result code;
    char message[512];
} cy_error;

// Fills `error` as printf would, and returns `code`. So a function can end with `return cy_fail(...)`.
cy_result cy_fail(cy_error* error, cy_result code, const char* format, ...) CY_PRINTF_(3, 4);

// As cy_fail, with "file:line:column: " in front. Lines and columns count from 1; a 0 is left out.
cy_result cy_fail_at(cy_error* error, cy_result code, const char* file, int line, int column,
                     const char* format, ...) CY_PRINTF_(6, 7);

// Where memory comes from. `resize` allocates when `memory` is NULL and frees when `new_size` is 0. It
// returns memory aligned as malloc's is, or NULL with the old block untouched. It may be called from a
// loading thread. An allocator must outlive what was made with it.
typedef struct cy_allocator {
    void* (*resize)(void* user, void* memory, size_t old_size, size_t new_size);
    void* user;
} cy_allocator;

// Zeroed memory that the caller frees with cy_free, or NULL when there is none.
void* cy_alloc(const cy_allocator* allocator, size_t size);

// Grows or shrinks a block, which may be NULL. Added bytes are not zeroed. NULL leaves the block as it was.
void* cy_realloc(const cy_allocator* allocator, void* memory, size_t size);

// Frees a block from the same allocator. NULL is ignored.
void cy_free(const cy_allocator* allocator, void* memory);

typedef enum cy_log_level {
    CY_LOG_INFO,
    CY_LOG_WARNING,
    CY_LOG_ERROR,
} cy_log_level;

// Where messages go; the default is standard error. A log must outlive what was made with it.
typedef struct cy_log {
    void (*write)(void* user, cy_log_level level, const char* line);
    void* user;
} cy_log;

// Writes one line, cut at 1,023 bytes. Never fails.
void cy_print(const cy_log* log, cy_log_level level, const char* format, ...) CY_PRINTF_(3, 4);

// Copies a player's text so that rich text shows it as it was typed, cut to fit `size`. Returns `escaped`.
const char* cy_escape_rich_text(const char* text, char* escaped, size_t size);

// How a world names a definition: the 32-bit FNV-1a hash of its name. Zero is none.
typedef uint32_t cy_id;

// The id of a name; 0 for NULL or "". Never fails.
cy_id cy_id_of(const char* name);

// A block of bytes from cy_alloc. Text is followed by a zero byte that `size` does not count.
typedef struct cy_bytes {
    uint8_t* data;
    size_t size;
} cy_bytes;

// Where files come from: a folder, a download, or memory in a test. Paths are UTF-8. On success `read`
// gives bytes from `allocator` that the caller frees. A file that is not there is CY_FILE_MISSING.
typedef struct cy_files {
    cy_result (*read)(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                      cy_error* error);
    void* user;
} cy_files;

// The files in a folder on disk, for a world that is made without the app, as in a test. The name is not
// copied, and NULL is the current folder.
cy_files cy_folder_files(const char* folder);

// Past these, a reader refuses with CY_LIMIT_EXCEEDED before it takes the memory.
enum {
    CY_MAX_FILE_BYTES = 256 * 1024 * 1024,
    CY_MAX_IMAGE_SIDE = 16384,
    CY_MAX_NESTING = 128,
    CY_MAX_MAP_CELLS = 16777216,
    CY_MAX_REPLAY_SECONDS = 24 * 60 * 60,
};

CY_END_API

#endif
