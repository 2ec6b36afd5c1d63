#include "os/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "os/platform.h"
#include "os/system.h"

enum {
    FIRST_PIPE_BYTES = 65536,
    LOCK_TRIES = 500,
    LOCK_PAUSE_NANOSECONDS = 2000000,
};

static cy_result too_large(const char* path, cy_error* error) {
    return cy_fail_at(error, CY_LIMIT_EXCEEDED, path, 0, 0, "the file is larger than the limit of %d MB",
                      CY_MAX_FILE_BYTES >> 20);
}

static cy_result unreadable(const char* path, int cause, cy_error* error) {
    if (cause == ENOENT || cause == ENOTDIR) {
        return cy_fail_at(error, CY_FILE_MISSING, path, 0, 0, "no such file");
    }
    return cy_fail_at(error, CY_FILE_UNREADABLE, path, 0, 0, "cannot be read: %s", strerror(cause));
}

// The size is only a hint: a pipe has none, and a file can grow.
static cy_result read_to_end(const cy_allocator* allocator, const char* path, FILE* file, size_t capacity,
                             cy_bytes* bytes, cy_error* error) {
    for (;;) {
        uint8_t* data = cy_realloc(allocator, bytes->data, capacity);
        if (!data) {
            return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to read it");
        }
        bytes->data = data;
        bytes->size += fread(data + bytes->size, 1, capacity - bytes->size, file);
        if (ferror(file)) {
            return unreadable(path, errno, error);
        }
        if (bytes->size < capacity) {
            data[bytes->size] = 0;
            return CY_OK;
        }
        if (capacity > CY_MAX_FILE_BYTES) {
            return too_large(path, error);
        }
        capacity = capacity > CY_MAX_FILE_BYTES / 2 ? CY_MAX_FILE_BYTES + 1 : capacity * 2;
    }
}

cy_result cy_file_read(const cy_allocator* allocator, const char* path, cy_bytes* bytes, cy_error* error) {
    *bytes = (cy_bytes){0};
    cy_file_info info = cy_file_inspect(path);
    if (info.kind == CY_FILE_FOLDER) {
        return cy_fail_at(error, CY_FILE_UNREADABLE, path, 0, 0, "is a folder, not a file");
    }
    if (info.size > CY_MAX_FILE_BYTES) {
        return too_large(path, error);
    }
    FILE* file = cy_os_open(path, "rb");
    if (!file) {
        return unreadable(path, errno, error);
    }
    size_t capacity = info.kind == CY_FILE_PLAIN ? (size_t)info.size + 1 : FIRST_PIPE_BYTES;
    cy_result result = read_to_end(allocator, path, file, capacity, bytes, error);
    fclose(file);
    if (result) {
        cy_free(allocator, bytes->data);
        *bytes = (cy_bytes){0};
    }
    return result;
}

static cy_result read_from_folder(void* folder, const char* path, const cy_allocator* allocator,
                                  cy_bytes* bytes, cy_error* error) {
    if (!folder || !*(const char*)folder || cy_path_is_absolute(path)) {
        return cy_file_read(allocator, path, bytes, error);
    }
    cy_string full = {allocator};
    cy_string_format(&full, "%s/%s", (const char*)folder, path);
    cy_result result = full.failed ? cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to read it")
                                   : cy_file_read(allocator, full.text, bytes, error);
    cy_string_free(&full);
    return result;
}

cy_files cy_folder_files(const char* folder) {
    return (cy_files){read_from_folder, (void*)folder};
}

struct cy_draft {
    const cy_allocator* allocator;
    FILE* file;
    int failure;      // the errno of the first
    cy_string path;   // as the caller gave it
    cy_string target; // empty when it is written directly
    cy_string temporary;
};

static cy_result unwritable(const char* path, int cause, cy_error* error) {
    const char* reason = cause == ENOENT ? "its folder does not exist" : strerror(cause);
    return cy_fail_at(error, CY_FILE_UNWRITABLE, path, 0, 0, "cannot be written: %s", reason);
}

static void free_draft(cy_draft* draft) {
    cy_string_free(&draft->path);
    cy_string_free(&draft->target);
    cy_string_free(&draft->temporary);
    cy_free(draft->allocator, draft);
}

static FILE* open_destination(cy_draft* draft, const char* path) {
    if (strcmp(path, "-") == 0) {
        return cy_os_standard_output();
    }
    cy_file_kind kind = cy_file_inspect(path).kind;
    if (kind == CY_FILE_SPECIAL) {
        return cy_os_open(path, "wb");
    }
    if (kind == CY_FILE_FOLDER || !*path) {
        errno = *path ? EISDIR : EINVAL;
        return NULL;
    }
    return cy_os_open_draft(path, &draft->target, &draft->temporary);
}

cy_result cy_draft_open(const cy_allocator* allocator, const char* path, cy_draft** opened, cy_error* error) {
    *opened = NULL;
    cy_draft* draft = cy_alloc(allocator, sizeof *draft);
    if (!draft) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to write it");
    }
    draft->allocator = allocator;
    draft->path.allocator = draft->target.allocator = draft->temporary.allocator = allocator;
    cy_string_add(&draft->path, path);
    errno = ENOMEM;
    draft->file = draft->path.failed ? NULL : open_destination(draft, path);
    if (!draft->file) {
        cy_result result = unwritable(path, errno, error);
        free_draft(draft);
        return result;
    }
    *opened = draft;
    return CY_OK;
}

static void note_failure(cy_draft* draft, bool succeeded) {
    if (!succeeded && !draft->failure) {
        draft->failure = errno ? errno : EIO;
    }
}

void cy_draft_add(cy_draft* draft, const void* bytes, size_t size) {
    if (size > 0 && !draft->failure) {
        note_failure(draft, fwrite(bytes, 1, size, draft->file) == size);
    }
}

static void close_draft(cy_draft* draft, bool commit) {
    note_failure(draft, fflush(draft->file) == 0);
    const char* temporary = draft->temporary.text;
    if (!temporary) {
        note_failure(draft, draft->file == stdout || fclose(draft->file) == 0);
        return;
    }
    if (commit && !draft->failure) {
        note_failure(draft, cy_os_close_draft(draft->file, temporary) &&
                                cy_os_rename(temporary, draft->target.text));
    } else {
        fclose(draft->file);
    }
    if (!commit || draft->failure) {
        cy_file_remove(temporary);
    }
}

cy_result cy_draft_commit(cy_draft* draft, cy_error* error) {
    close_draft(draft, true);
    cy_result result = draft->failure ? unwritable(draft->path.text, draft->failure, error) : CY_OK;
    free_draft(draft);
    return result;
}

void cy_draft_abandon(cy_draft* draft) {
    if (draft) {
        close_draft(draft, false);
        free_draft(draft);
    }
}

cy_result cy_file_write(const cy_allocator* allocator, const char* path, const void* bytes, size_t size,
                        cy_error* error) {
    cy_draft* draft;
    cy_result result = cy_draft_open(allocator, path, &draft, error);
    if (!draft) {
        return result;
    }
    cy_draft_add(draft, bytes, size);
    return cy_draft_commit(draft, error);
}

cy_result cy_file_move(const char* from, const char* to, cy_error* error) {
    return cy_os_rename(from, to) ? CY_OK : unwritable(to, errno, error);
}

static bool ensure_folder(const char* path) {
    if (cy_os_make_folder(path)) {
        return true;
    }
    int cause = errno;
    bool is_there = cy_file_inspect(path).kind == CY_FILE_FOLDER;
    errno = cause;
    return is_there;
}

cy_result cy_folder_make(const cy_allocator* allocator, const char* path, cy_error* error) {
    char* partial = cy_copy_text(allocator, path);
    if (!partial) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to make the folder");
    }
    // Only the last one has to succeed: a root or a network share can be neither made nor inspected.
    for (size_t i = 0; path[i]; i++) {
        if (i > 0 && (path[i] == '/' || path[i] == '\\')) {
            partial[i] = 0;
            cy_os_make_folder(partial);
            partial[i] = path[i];
        }
    }
    cy_free(allocator, partial);
    if (!ensure_folder(path)) {
        return cy_fail_at(error, CY_FILE_UNWRITABLE, path, 0, 0, "the folder cannot be made: %s",
                          strerror(errno));
    }
    return CY_OK;
}

intptr_t cy_folder_lock(const char* path) {
    intptr_t lock = cy_os_try_lock(path);
    for (int tries = 1; lock == -1 && errno == EWOULDBLOCK && tries < LOCK_TRIES; tries++) {
        cy_clock_sleep(LOCK_PAUSE_NANOSECONDS);
        lock = cy_os_try_lock(path);
    }
    return lock;
}

typedef struct listing {
    const cy_allocator* allocator;
    cy_names* names;
    bool out_of_memory;
} listing;

static bool add_name(void* user, const char* name) {
    listing* list = user;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        return true;
    }
    char* copy = cy_copy_text(list->allocator, name);
    if (!copy || !cy_array_push(list->allocator, list->names, copy)) {
        cy_free(list->allocator, copy);
        list->out_of_memory = true;
    }
    return !list->out_of_memory;
}

static int compare_names(const void* a, const void* b) {
    return strcmp(*(char* const*)a, *(char* const*)b);
}

cy_result cy_folder_list(const cy_allocator* allocator, const char* path, cy_names* names, cy_error* error) {
    *names = (cy_names){0};
    listing list = {allocator, names, false};
    if (!cy_os_list(path, add_name, &list)) {
        bool missing = errno == ENOENT;
        return cy_fail_at(error, missing ? CY_FILE_MISSING : CY_FILE_UNREADABLE, path, 0, 0, "%s",
                          missing ? "no such folder" : strerror(errno));
    }
    if (list.out_of_memory) {
        cy_names_free(allocator, names);
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to list the folder");
    }
    if (names->count > 1) {
        qsort((void*)names->items, names->count, sizeof *names->items, compare_names);
    }
    return CY_OK;
}

void cy_names_free(const cy_allocator* allocator, cy_names* names) {
    for (size_t i = 0; i < names->count; i++) {
        cy_free(allocator, names->items[i]);
    }
    cy_array_free(allocator, names);
}
