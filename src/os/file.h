// Files and folders. Paths are UTF-8 on every platform, and messages start with the path.
#ifndef COYOTE_OS_FILE_H
#define COYOTE_OS_FILE_H

#include "base/array.h"

// Reads a whole file, or a pipe to its end, and puts a zero after it. The caller frees `bytes->data`.
// CY_FILE_MISSING, CY_FILE_UNREADABLE, CY_OUT_OF_MEMORY, or CY_LIMIT_EXCEEDED past CY_MAX_FILE_BYTES.
cy_result cy_file_read(const cy_allocator* allocator, const char* path, cy_bytes* bytes, cy_error* error);

// Writes a file whole or not at all. After CY_FILE_UNWRITABLE, or if the process dies, any earlier file is as
// it was. A device or pipe is written directly, and "-" is standard output.
cy_result cy_file_write(const cy_allocator* allocator, const char* path, const void* bytes, size_t size,
                        cy_error* error);

// The same in pieces. A failure to add is kept for cy_draft_commit. Commit and abandon both free the draft.
typedef struct cy_draft cy_draft;
cy_result cy_draft_open(const cy_allocator* allocator, const char* path, cy_draft** opened, cy_error* error);
void cy_draft_add(cy_draft* draft, const void* bytes, size_t size);
cy_result cy_draft_commit(cy_draft* draft, cy_error* error);
void cy_draft_abandon(cy_draft* draft); // NULL is ignored

typedef enum cy_file_kind {
    CY_FILE_NONE,
    CY_FILE_PLAIN,
    CY_FILE_FOLDER,
    CY_FILE_SPECIAL, // a device or pipe
} cy_file_kind;

typedef struct cy_file_info {
    cy_file_kind kind;
    uint64_t size;
    int64_t modified; // in nanoseconds, from a start that depends on the platform
} cy_file_info;

// Follows links. All zeros if nothing is there.
cy_file_info cy_file_inspect(const char* path);

// Replaces whatever is at `to`, in one move.
cy_result cy_file_move(const char* from, const char* to, cy_error* error);

// Removes a file or an empty folder. False if it could not.
bool cy_file_remove(const char* path);

// Makes a folder and those above it, unless they are there.
cy_result cy_folder_make(const cy_allocator* allocator, const char* path, cy_error* error);

// The names in a folder, without "." and "..", in the order of their bytes.
typedef CY_ARRAY(char*) cy_names;
cy_result cy_folder_list(const cy_allocator* allocator, const char* path, cy_names* names, cy_error* error);
void cy_names_free(const cy_allocator* allocator, cy_names* names);

// A lock on a folder that other processes can wait for. The system lets go of it if this one dies. It is
// given up after a second, and -1 then stands for none, as a stuck program must not stop the others from
// saving.
intptr_t cy_folder_lock(const char* path);
void cy_folder_unlock(intptr_t lock);

typedef enum cy_known_path {
    CY_PATH_CURRENT_FOLDER,
    CY_PATH_PROGRAM,       // the running program's own file
    CY_PATH_CONFIG_FOLDER, // the user's, for settings; each game has a folder in it
    CY_PATH_DATA_FOLDER,   // likewise, for saved games
} cy_known_path;

// Adds an absolute path with forward slashes. False, with nothing added, if the platform does not say.
bool cy_path_known(cy_known_path which, cy_string* path);

#endif
