// What differs between POSIX and Windows beneath the files here. Failures leave the cause in errno.
#ifndef COYOTE_OS_PLATFORM_H
#define COYOTE_OS_PLATFORM_H

#include <stdio.h>

#include "os/file.h"

FILE* cy_os_open(const char* path, const char* mode);
FILE* cy_os_standard_output(void); // in binary mode

// Opens the file that will become `path`. `target` gets the path that it will replace, with links followed,
// and `temporary` the name that it has once cy_os_close_draft has succeeded.
FILE* cy_os_open_draft(const char* path, cy_string* target, cy_string* temporary);

// Gets it onto the disk under its temporary name. It is closed either way.
bool cy_os_close_draft(FILE* file, const char* temporary);

bool cy_os_rename(const char* from, const char* to);
bool cy_os_make_folder(const char* path);

// As cy_folder_lock, without waiting. errno is EWOULDBLOCK if another process has it.
intptr_t cy_os_try_lock(const char* path);

// Calls `visit` with each name until it returns false.
bool cy_os_list(const char* path, bool (*visit)(void* user, const char* name), void* user);

int cy_os_processors(void); // at least 1

// A thread with one lock, and one condition that both sides wait on.
typedef struct cy_thread cy_thread;

// Sets `*thread` before `run` is called, or to NULL if there can be none.
void cy_thread_start(const cy_allocator* allocator, void (*run)(void* user), void* user, cy_thread** thread);
void cy_thread_join(const cy_allocator* allocator, cy_thread* thread); // frees it too
void cy_thread_lock(cy_thread* thread);
void cy_thread_unlock(cy_thread* thread); // wakes whoever waits
void cy_thread_wait(cy_thread* thread);   // with the lock held

#endif
